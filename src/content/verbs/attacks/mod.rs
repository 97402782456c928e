//! Shapes of attack. Each gives the blows that one attack is made of, or its special action.

use crate::content::attack::Attack;

verbs! { Attack:
    burst,
    cover_numbers,
    light_mine,
    lob,
    lunge,
    mend,
    pull_flag,
    shoot,
    summon,
    sweep,
    thrust,
}
