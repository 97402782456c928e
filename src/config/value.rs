//! The kinds of value that keys take, and how each is read from what people type.

use std::{fmt, path::Path};

use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use super::{
    content_value::ContentValue,
    floors::{Floor, Listed, NamedFile},
    level_file::LevelFile,
    mask,
    plan_choice::PlanChoice,
    preset_name::checked_name,
    suggestions::{near_match, simplified_name},
};
use crate::levels::{
    Scene, Seed,
    furniture::CLASSIC,
    id::Id,
    maze::{Algorithm, Ends, Mask, MaskCells, MazeParams},
};

/// The most floors in a run. Such a run takes hours, and its list still fits on a line of a file.
pub(super) const MOST_FLOORS: usize = 50;

/// What a key accepts. Ranges include both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Whole(i32, i32),
    Number(f64, f64),
    Switch,
    Choice(&'static [&'static str]),
    Floors,
    /// The id of a biome, which a mod may have added.
    Biome,
    Biomes,
    /// The id of a plan, which a mod may have added.
    Plan,
    Seed,
    Mask,
}

/// The value of one key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Whole(i32),
    Number(f64),
    Switch(bool),
    Choice(&'static str),
    Floors(Vec<Floor>),
    Biome(Id),
    Biomes(Vec<Id>),
    Plan(PlanChoice),
    Seed(Seed),
    Mask(Option<Mask>),
    /// The value of a `content.*` key. Only the reader of that content knows its kind.
    Content(ContentValue),
    /// The value of a key that was left out and has no default.
    Unset,
}

/// Why a value was refused.
pub(crate) struct Refusal {
    /// The rest of a sentence that begins with the key's name, such as "is out of range".
    pub(crate) cause: String,
    /// The accepted value that is most like the refused one, if there is one.
    pub(crate) nearest: Option<Value>,
}

fn refuse<T>(cause: impl Into<String>, nearest: Option<Value>) -> Result<T, Refusal> {
    Err(Refusal { cause: cause.into(), nearest })
}

impl Kind {
    /// A value of this kind, for a message to show.
    pub(crate) fn example(self) -> Value {
        match self {
            Self::Whole(least, most) => Value::Whole(1.clamp(least, most)),
            Self::Number(least, most) => Value::Number(1_f64.clamp(least, most)),
            Self::Switch => Value::Switch(true),
            Self::Choice(names) => Value::Choice(names[0]),
            Self::Floors => Value::Floors(Listed::<Floor>::default().to_vec()),
            Self::Biome => Value::Biome(Id::new(CLASSIC)),
            Self::Biomes => Value::Biomes(Listed::<Id>::default().to_vec()),
            Self::Plan => Value::Plan(PlanChoice::Any),
            Self::Seed => Value::Seed(Seed::new("any text")),
            Self::Mask => Value::Mask(None),
        }
    }

    /// Checks a value from a file or a flag, and converts it.
    pub(crate) fn read(self, given: &toml_edit::Value) -> Result<Value, Refusal> {
        self.read_in(Path::new(""), given)
    }

    /// Like [`Self::read`], but a file that the value names is looked for in `folder`.
    pub(super) fn read_in(self, folder: &Path, given: &toml_edit::Value) -> Result<Value, Refusal> {
        match self {
            Self::Seed | Self::Mask if given.is_array() || given.is_inline_table() => {
                refuse("is not text", None)
            }
            Self::Mask => mask::read(&text(given), folder)
                .map(Value::Mask)
                .or_else(|cause| refuse(cause, None)),
            Self::Whole(least, most) => {
                let number = read_number(given)?;
                let nearest = number.round().clamp(least.into(), most.into());
                let value = Value::Whole(nearest as i32);
                match (number == nearest, number == number.round()) {
                    (true, _) => Ok(value),
                    (false, true) => refuse("is out of range", Some(value)),
                    (false, false) => refuse("is not a whole number", Some(value)),
                }
            }
            Self::Number(least, most) => match read_number(given)? {
                // Adding zero turns -0 into 0.
                number if (least..=most).contains(&number) => Ok(Value::Number(number + 0.0)),
                number => refuse("is out of range", Some(Value::Number(number.clamp(least, most)))),
            },
            Self::Switch => match text(given).trim().to_lowercase().as_str() {
                "true" | "yes" | "on" | "1" => Ok(Value::Switch(true)),
                "false" | "no" | "off" | "0" => Ok(Value::Switch(false)),
                _ => refuse("is neither true nor false", None),
            },
            Self::Choice(names) => read_choice(&text(given), names).map(Value::Choice),
            Self::Floors => read_floors(given, folder).map(Value::Floors),
            Self::Biome => read_id(&text(given)).map(Value::Biome),
            Self::Biomes => read_names(given, "biomes")?
                .iter()
                .map(|name| read_id(name))
                .collect::<Result<_, _>>()
                .map(Value::Biomes),
            Self::Plan if text(given).trim().is_empty() => Ok(Value::Plan(PlanChoice::None)),
            Self::Plan => read_id(&text(given)).map(PlanChoice::new).map(Value::Plan),
            Self::Seed => read_seed(&text(given)),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(least, most) if least == most => write!(f, "{least}"),
            Self::Whole(least, most) => write!(f, "{least} to {most}"),
            Self::Number(least, most) => write!(f, "{least} to {most}"),
            Self::Switch => f.write_str("true or false"),
            Self::Choice(names) => write!(f, "one of {}", names.join(", ")),
            Self::Floors => {
                write!(
                    f,
                    "a list of 1 to {MOST_FLOORS} of {}, arena, presets' names, levels' ids and level files",
                    Scene::VARIANTS.join(", ")
                )
            }
            Self::Biome => f.write_str("a biome's id"),
            Self::Biomes => write!(f, "a list of 1 to {MOST_FLOORS} biomes' ids"),
            Self::Plan => f.write_str("a plan's id, \"any\", or \"\" for none"),
            Self::Seed => f.write_str("any text"),
            Self::Mask => f.write_str("a file's name, a drawing, or \"\" for none"),
        }
    }
}

/// Returns the contents of a TOML string, or any other TOML value as it was written.
pub(crate) fn text(given: &toml_edit::Value) -> String {
    match given {
        toml_edit::Value::String(text) => text.value().clone(),
        toml_edit::Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}

fn read_number(given: &toml_edit::Value) -> Result<f64, Refusal> {
    match given.as_float().or_else(|| text(given).trim().parse().ok()) {
        Some(number) if !number.is_nan() => Ok(number),
        _ => refuse("is not a number", None),
    }
}

pub(super) fn read_seed(text: &str) -> Result<Value, Refusal> {
    // Control characters could not be typed again, and some export formats cannot store them.
    if text
        .chars()
        .any(|c| c.is_control() && !"\t\n\r".contains(c) || ('\u{fffe}'..='\u{ffff}').contains(&c))
    {
        return refuse("holds a control character", None);
    }
    Ok(Value::Seed(Seed::new(text)))
}

fn read_choice(typed: &str, names: &'static [&'static str]) -> Result<&'static str, Refusal> {
    match near_match(typed, names.iter().copied()) {
        Some(name) if simplified_name(name) == simplified_name(typed) => Ok(name),
        name => refuse("is not one of the choices", name.map(Value::Choice)),
    }
}

/// A typed name in the form that ids have: trimmed, in lower case and with its accents composed.
pub(crate) fn id(typed: &str) -> Id {
    Id::new(typed.trim().to_lowercase().nfc().collect::<String>())
}

fn read_id(typed: &str) -> Result<Id, Refusal> {
    let id = id(typed);
    let is_valid = !id.is_empty() && id.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    if is_valid {
        Ok(id)
    } else {
        refuse(format!("names `{}`, which is no id", super::shortened(typed)), None)
    }
}

/// Reads a TOML list of names, or text with commas between the names. `plural` says what they name.
fn read_names(given: &toml_edit::Value, plural: &str) -> Result<Vec<String>, Refusal> {
    let names: Vec<_> = match given.as_array() {
        Some(list) => list.iter().map(text).collect(),
        None => text(given).trim_matches(['[', ']']).split(',').map(str::to_owned).collect(),
    };
    if !(1..=MOST_FLOORS).contains(&names.len()) {
        return refuse(format!("lists {} {plural}", names.len()), None);
    }
    Ok(names)
}

/// A level file is looked for in `folder`.
fn read_floors(given: &toml_edit::Value, folder: &Path) -> Result<Vec<Floor>, Refusal> {
    let floor = |name: &String| {
        let scene = read_choice(name, Scene::VARIANTS).ok().and_then(|name| name.parse().ok());
        match (scene, checked_name(name)) {
            (Some(scene), _) => Ok(Floor::Scene(scene)),
            (None, _) if simplified_name(name) == Floor::ARENA => Ok(Floor::Arena),
            (None, _)
                if LevelFile::has_its_extension(Path::new(name.trim()))
                    && !name.contains(char::is_control) =>
            {
                Ok(Floor::File(NamedFile {
                    typed: name.trim().to_owned(),
                    path: folder.join(name.trim()),
                }))
            }
            (None, Ok(name)) => Ok(Floor::Preset(name)),
            (None, Err(_)) => {
                let name = super::shortened(name);
                refuse(
                    format!(
                        "lists `{name}`, which is no scene, no preset's name and no level file"
                    ),
                    None,
                )
            }
        }
    };
    read_names(given, "floors")?.iter().map(floor).collect()
}

impl Value {
    /// The value as TOML. It is `None` for an unset key, which TOML has no way to write.
    pub(crate) fn to_toml(&self) -> Option<toml_edit::Value> {
        Some(match self {
            Self::Whole(number) => i64::from(*number).into(),
            Self::Number(number) => (*number).into(),
            Self::Switch(on) => (*on).into(),
            Self::Choice(name) => (*name).into(),
            Self::Floors(floors) => floors.iter().map(Floor::name).collect(),
            Self::Biome(id) => (&**id).into(),
            Self::Biomes(ids) => ids.iter().map(|id| &**id).collect(),
            Self::Plan(plan) => plan.name().into(),
            Self::Seed(seed) => seed.as_str().into(),
            Self::Mask(mask) => mask.as_ref().map(Mask::drawing).unwrap_or_default().into(),
            Self::Content(value) => value.to_toml(),
            Self::Unset => return None,
        })
    }
}

/// Writes the value as a config file has it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_toml() {
            Some(value) => value.fmt(f),
            None => f.write_str("none"),
        }
    }
}

/// A field of `Config` that a key reads and writes.
pub(crate) trait Field {
    fn to_value(&self) -> Value;
    /// Sets the field. The value must be of the key's kind.
    fn set(&mut self, value: Value);
}

/// The field of `maze.mask` is all of `MazeParams`, because a picture gives a shape only together
/// with the maze's size.
impl Field for MazeParams {
    fn to_value(&self) -> Value {
        let drawn = |(mask, shape): (&Mask, _)| Mask::drawn(shape).read_from(mask.file.clone());
        Value::Mask(self.mask.as_ref().zip(self.shape()).map(drawn))
    }

    fn set(&mut self, value: Value) {
        let Value::Mask(mask) = value else { unreachable!("the kind fits the field") };
        self.mask = mask;
    }
}

/// A field that converts to and from a [`Value`] without looking at any other field.
pub(crate) trait SimpleField: Sized {
    fn as_value(&self) -> Value;
    /// Converts a value, or returns `None` if it is of another kind.
    fn from_value(value: Value) -> Option<Self>;
}

impl<T: SimpleField> Field for T {
    fn to_value(&self) -> Value {
        self.as_value()
    }

    fn set(&mut self, value: Value) {
        *self = T::from_value(value).expect("the kind fits the field");
    }
}

impl<T: SimpleField> SimpleField for Option<T> {
    fn as_value(&self) -> Value {
        self.as_ref().map_or(Value::Unset, T::as_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Unset { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: Clone> SimpleField for Listed<T>
where
    Vec<T>: SimpleField,
    Self: Default,
{
    fn as_value(&self) -> Value {
        self.is_given.then(|| self.to_vec()).as_value()
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Option::<Vec<T>>::from_value(value)?.map(Self::from).unwrap_or_default())
    }
}

/// Implements [`SimpleField`]. Each row has a type, its variant of [`Value`], and the conversions into
/// and out of that variant.
macro_rules! plain_fields {
    ($($type:ty: $variant:ident, $wrap:expr, $unwrap:expr;)+) => {$(
        impl SimpleField for $type {
            fn as_value(&self) -> Value {
                Value::$variant($wrap(Clone::clone(self)))
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(inner) = value { $unwrap(inner) } else { None }
            }
        }
    )+};
}

plain_fields! {
    i32: Whole, Into::into, Some;
    f64: Number, Into::into, Some;
    bool: Switch, Into::into, Some;
    Vec<Floor>: Floors, Into::into, Some;
    Scene: Choice, Into::into, |name: &str| name.parse().ok();
    Id: Biome, Into::into, Some;
    Vec<Id>: Biomes, Into::into, Some;
    PlanChoice: Plan, Into::into, Some;
    Seed: Seed, Into::into, Some;
    Algorithm: Choice, Into::into, |name: &str| name.parse().ok();
    MaskCells: Choice, Into::into, |name: &str| name.parse().ok();
    Ends: Choice, Into::into, |name: &str| name.parse().ok();
}
