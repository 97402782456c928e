//! Shapes of attack. Each gives the blows that one attack is made of, or its special action.

use crate::content::attack::Attack;

verbs! { Attack:
    burst,
    cover_numbers,
    dive,
    grow_hedges,
    grow_maze,
    light_mine,
    lob,
    lunge,
    mend,
    plant,
    pull_flag,
    shoot,
    summon,
    sweep,
    thrust,
}
