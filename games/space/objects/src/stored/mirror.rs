//! How a stored type is tied to the working type that it keeps.
//!
//! Each macro declares a stored type, and the conversion of every field to and from its namesake. So a change to a
//! working type stops the build here, and never changes the format unseen.

use sim::Quadtree;
use space_content::Content;
use space_content::Tuning;
use std::sync::Arc;
pub trait Stores<Working>: Sized {
    fn of(working: &Working) -> Self;
    /// Converts back to the working type. Returns `None` if the stored value names something that does not exist.
    fn restore(self, content: &Arc<Content>) -> Option<Working>;
}

/// Declares stored structs, as `Stored = Working { field: StoredType }`. After `+` come working
/// fields that are not saved.
#[macro_export]
macro_rules! structs {
    ($($(#[$doc:meta])* $name:ident = $working:path {
        $($(#[$attribute:meta])* $field:ident: $type:ty,)*
    } $(+ { $($unsaved:ident),* })?)*) => {$(
        $(#[$doc])*
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$attribute])* $field: $type,)*
        }

        impl $crate::stored::Stores<$working> for $name {
            fn of(working: &$working) -> Self {
                Self { $($field: $crate::stored::Stores::of(&working.$field),)* }
            }

            fn restore(self, content: &$crate::stored::SharedContent) -> Option<$working> {
                type Working = $working;
                Some(Working {
                    $($field: $crate::stored::Stores::restore(self.$field, content)?,)*
                    $($($unsaved: $crate::stored::Unsaved::anew(content),)*)?
                })
            }
        }
    )*};
}

/// Declares a stored struct that gives names to the parts of a working tuple.
#[macro_export]
macro_rules! tuples {
    ($($name:ident = $working:ty { $($(#[$attribute:meta])* $field:ident: $type:ty,)* })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$attribute])* $field: $type,)*
        }

        impl $crate::stored::Stores<$working> for $name {
            fn of(($($field),*): &$working) -> Self {
                Self { $($field: $crate::stored::Stores::of($field),)* }
            }

            fn restore(self, content: &$crate::stored::SharedContent) -> Option<$working> {
                Some(($($crate::stored::Stores::restore(self.$field, content)?),*))
            }
        }
    )*};
}

/// Declares stored enums. Write each variant with the brackets that the working one has; its fields
/// are stored by name either way.
#[macro_export]
macro_rules! enums {
    ($($name:ident = $working:path {
        $($variant:ident $(($($part:ident: $part_type:ty),*))? $({ $($field:ident: $field_type:ty),* })?,)*
    })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        pub enum $name {
            $($variant $({ $($part: $part_type),* })? $({ $($field: $field_type),* })?,)*
        }

        impl $crate::stored::Stores<$working> for $name {
            fn of(working: &$working) -> Self {
                type Working = $working;
                match working {
                    $(Working::$variant $(($($part),*))? $({ $($field),* })? => Self::$variant
                        $({ $($part: $crate::stored::Stores::of($part)),* })?
                        $({ $($field: $crate::stored::Stores::of($field)),* })?,)*
                }
            }

            #[allow(unused_variables, reason = "an enum may have only bare variants")]
            fn restore(self, content: &$crate::stored::SharedContent) -> Option<$working> {
                type Working = $working;
                Some(match self {
                    $(Self::$variant $({ $($part),* })? $({ $($field),* })? => Working::$variant
                        $(($($crate::stored::Stores::restore($part, content)?),*))?
                        $({ $($field: $crate::stored::Stores::restore($field, content)?),* })?,)*
                })
            }
        }
    )*};
}

/// Declares a stored struct that gives a name to each element of a working array.
#[macro_export]
macro_rules! arrays {
    ($($name:ident = [$working:ty; $length:literal] { $($field:ident: $type:ty,)* })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($field: $type,)*
        }

        impl $crate::stored::Stores<[$working; $length]> for $name {
            fn of([$($field),*]: &[$working; $length]) -> Self {
                Self { $($field: $crate::stored::Stores::of($field),)* }
            }

            fn restore(self, content: &$crate::stored::SharedContent) -> Option<[$working; $length]> {
                Some([$($crate::stored::Stores::restore(self.$field, content)?),*])
            }
        }
    )*};
}

/// Declares that these types are stored as they are, with no conversion.
#[macro_export]
macro_rules! as_they_are {
    ($($type:ty),*) => {$(
        impl $crate::stored::Stores<$type> for $type {
            fn of(working: &$type) -> Self {
                working.clone()
            }

            fn restore(self, _: &$crate::stored::SharedContent) -> Option<$type> {
                Some(self)
            }
        }
    )*};
}

/// Whether a value is the default, for fields that are then left out of a save.
pub fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An alias that lets the macros name `Arc<Content>` from any crate.
pub type SharedContent = Arc<Content>;

/// A working field that is not saved: it lasts less than a tick, or is a handle to the content.
pub trait Unsaved {
    fn anew(content: &Arc<Content>) -> Self;
}

impl Unsaved for Arc<Content> {
    fn anew(content: &Arc<Content>) -> Self {
        Arc::clone(content)
    }
}

impl Unsaved for Arc<Tuning> {
    fn anew(content: &Arc<Content>) -> Self {
        Arc::clone(content.tuning())
    }
}

impl Unsaved for bool {
    fn anew(_: &Arc<Content>) -> Self {
        false
    }
}

impl Unsaved for Quadtree {
    fn anew(_: &Arc<Content>) -> Self {
        Self::default()
    }
}
