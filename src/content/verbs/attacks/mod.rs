//! Shapes of attack. Each gives the blows that one attack is made of, or its special action.

use crate::content::attack::Attack;

verbs! { Attack:
    burst,
    lob,
    lunge,
    mend,
    shoot,
    summon,
    sweep,
    thrust,
}
