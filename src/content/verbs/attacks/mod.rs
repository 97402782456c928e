//! Shapes of attack. Each gives the blows that one attack is made of.

use crate::content::attack::Blow;

verbs! { Vec<Blow>:
    lunge,
    shoot,
    sweep,
}
