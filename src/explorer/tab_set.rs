//! Enums over tabs and over games, so that nothing else matches on their kind.

use super::{Activity, Importer, Invalid, Panel, Stored};
use crate::figure::{Layer, Switches};

/// A tab set is one tab, or an enum that `tabs!` made of several.
pub trait TabSet: Clone + Send + Sync + 'static {
    type Setup: Clone + PartialEq + Send + Sync + 'static;
    type Link;

    /// Lists each tab's opening setup, in order.
    fn openings() -> Vec<Self::Setup>;
    /// Lists the variants' names from the outside in, such as `["Wythoff", "Grid"]`.
    fn kind(setup: &Self::Setup) -> Vec<&'static str>;
    fn bulk_of(setup: &Self::Setup) -> Option<&[u8]>;
    /// Returns the switches of a file that does not list what to hide.
    fn usual_switches(setup: &Self::Setup) -> Switches;
    /// If `previous` is of the same kind, what it had in hand is carried over.
    fn build(setup: Self::Setup, previous: Option<&Self>) -> Result<Self, Invalid>;
    fn stored(&self) -> Self::Setup;
    fn activity(&self) -> &dyn Activity;
    fn panel(&self) -> &dyn Panel;
    fn panel_mut(&mut self) -> &mut dyn Panel;
    fn link(&mut self) -> Option<Self::Link>;
    fn readers() -> Vec<Importer<Self::Setup>>;
}

impl<T: Stored + Panel> TabSet for T {
    type Setup = T::Setup;
    type Link = T::Game;

    fn openings() -> Vec<T::Setup> {
        vec![T::opening()]
    }

    fn kind(_: &T::Setup) -> Vec<&'static str> {
        Vec::new()
    }

    fn bulk_of(setup: &T::Setup) -> Option<&[u8]> {
        T::bulk(setup)
    }

    fn usual_switches(setup: &T::Setup) -> Switches {
        Switches::default().with(Layer::Marks, T::opens_with_marks(setup))
    }

    fn build(setup: T::Setup, previous: Option<&Self>) -> Result<Self, Invalid> {
        let mut tab = T::open(setup)?;
        if let Some(previous) = previous {
            tab.carry_over(previous);
        }
        Ok(tab)
    }

    fn stored(&self) -> T::Setup {
        self.setup()
    }

    fn activity(&self) -> &dyn Activity {
        self
    }

    fn panel(&self) -> &dyn Panel {
        self
    }

    fn panel_mut(&mut self) -> &mut dyn Panel {
        self
    }

    fn link(&mut self) -> Option<T::Game> {
        self.handover()
    }

    fn readers() -> Vec<Importer<T::Setup>> {
        T::importers()
    }
}

/// `tabs! { Grid(grid::Grid), Play(play::Play) }` defines `Setup`, the enum that files store under
/// those variant names, and `Game`, the enum of open tabs. The registry joins games the same way.
macro_rules! tabs {
    ($($name:ident($tab:ty)),* $(,)?) => {
        $crate::explorer::tabs!(@joining [$($name($tab)),*] $(std::convert::identity::<Setup> => $name),*);
    };
    (games: $($name:ident($tab:ty)),* $(,)?) => {
        $crate::explorer::tabs!(@joining [$($name($tab)),*] $(Setup::$name => $name),*);
    };
    (@joining [$($name:ident($tab:ty)),*] $($link:expr => $linked:ident),*) => {
        #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Setup {
            $($name(<$tab as $crate::explorer::tab_set::TabSet>::Setup)),*
        }

        #[derive(Clone)]
        pub enum Game {
            $($name(Box<$tab>)),*
        }

        impl $crate::explorer::tab_set::TabSet for Game {
            type Setup = Setup;
            type Link = Setup;

            fn openings() -> Vec<Setup> {
                std::iter::empty()$(.chain(<$tab>::openings().into_iter().map(Setup::$name)))*.collect()
            }

            fn kind(setup: &Setup) -> Vec<&'static str> {
                match *setup {
                    $(Setup::$name(ref inner) => [vec![stringify!($name)], <$tab>::kind(inner)].concat()),*
                }
            }

            fn bulk_of(setup: &Setup) -> Option<&[u8]> {
                match *setup { $(Setup::$name(ref inner) => <$tab>::bulk_of(inner)),* }
            }

            fn usual_switches(setup: &Setup) -> $crate::figure::Switches {
                match *setup { $(Setup::$name(ref inner) => <$tab>::usual_switches(inner)),* }
            }

            fn build(setup: Setup, previous: Option<&Self>) -> Result<Self, $crate::explorer::Invalid> {
                match (setup, previous) {
                    $((Setup::$name(inner), Some(Self::$name(previous))) => {
                        Ok(Self::$name(Box::new(<$tab>::build(inner, Some(previous))?)))
                    }
                    (Setup::$name(inner), _) => Ok(Self::$name(Box::new(<$tab>::build(inner, None)?))),)*
                }
            }

            fn stored(&self) -> Setup {
                match *self { $(Self::$name(ref tab) => Setup::$name(<$tab>::stored(tab))),* }
            }

            fn activity(&self) -> &dyn $crate::explorer::Activity {
                match *self { $(Self::$name(ref tab) => <$tab>::activity(tab)),* }
            }

            fn panel(&self) -> &dyn $crate::explorer::Panel {
                match *self { $(Self::$name(ref tab) => <$tab>::panel(tab)),* }
            }

            fn panel_mut(&mut self) -> &mut dyn $crate::explorer::Panel {
                match *self { $(Self::$name(ref mut tab) => <$tab>::panel_mut(tab)),* }
            }

            fn link(&mut self) -> Option<Setup> {
                match *self {
                    $(Self::$linked(ref mut tab) => $crate::explorer::tab_set::TabSet::link(&mut **tab).map($link)),*
                }
            }

            fn readers() -> Vec<$crate::explorer::Importer<Setup>> {
                std::iter::empty()$(.chain(<$tab>::readers().into_iter().map(|reader| reader.map(Setup::$name))))*.collect()
            }
        }
    };
}

pub(crate) use tabs;
