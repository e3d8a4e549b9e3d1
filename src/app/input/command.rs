//! Everything that a key or a button can ask for.

use serde::{Deserialize, Serialize};

use crate::grid::Dir;

/// The names of the commands whose letter the player can choose are stored in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    // Playing.
    Up,
    Right,
    Down,
    Left,
    /// Shift with an arrow: it runs, previews, marks or paints, as suits the game.
    #[serde(skip)]
    Shifted(Dir),
    Undo,
    Redo,
    Restart,
    Hint,
    Rewind,
    Solution,
    Best,
    Improve,
    Walls,
    Mark,
    Rules,
    Pause,
    Solutions,
    Snapshot,
    CopySolution,
    /// The starting board alone.
    CopyBoard,
    /// The starting board with the player's solution.
    CopyForForum,
    TurnView,
    MirrorView,
    Reverse,
    PreviousLevel,
    NextLevel,
    Import,
    Skin,
    Picture,
    /// The three that put the board into words.
    Cursor,
    List,
    LookAround,

    // Most screens.
    Edit,
    /// The editor on the position in play.
    EditPosition,
    New,
    Quit,
    ZoomIn,
    ZoomOut,
    Open,
    Save,
    Copy,
    Paste,
    Help,
    /// The menu of all that can be done just now.
    Actions,
    Settings,
    FullScreen,

    // Menus and dialogs.
    Confirm,
    Back,
    NextTab,
    PreviousTab,
    PageUp,
    PageDown,
    First,
    Last,
    Delete,
    #[serde(skip)]
    Digit(u8),
    Daily,
    Calendar,
    /// The editor on a new board, whatever is chosen in the menu.
    NewLevel,
    Search,
    Filter,
    NextUnsolved,
    Notes,
    Rename,
    OpenFolder,
    /// An export with no solutions.
    ExportLevels,
    Yes,
    No,
    KeepBoth,

    // Text fields.
    #[serde(skip)]
    Type(char),
    Backspace,
    ClearText,
    SelectAll,

    // The editor.
    Paint,
    Grab,
    Fill,
    Select,
    Crop,
    Resize,
    Rotate,
    Mirror,
    Flip,
    Details,
    ShowPath,
    DeadTiles,
    Export,
}

impl Command {
    pub const STEPS: [Command; 4] = [Command::Up, Command::Right, Command::Down, Command::Left];

    pub fn toward(dir: Dir) -> Command {
        match dir {
            Dir::Up => Command::Up,
            Dir::Right => Command::Right,
            Dir::Down => Command::Down,
            Dir::Left => Command::Left,
        }
    }

    /// The direction of a plain step.
    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| Command::toward(dir) == self)
    }
}
