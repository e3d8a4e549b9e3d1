//! The system's clipboard, or where there is none, one of our own.

#[derive(Default)]
pub struct Clipboard {
    use_system: bool,
    /// Opened on first use and then kept, because on X11 what was copied lasts only as long as this does.
    system: Option<arboard::Clipboard>,
    own: Option<String>,
}

impl Clipboard {
    pub fn system() -> Clipboard {
        Clipboard { use_system: true, system: None, own: None }
    }

    pub fn get(&mut self) -> Option<String> {
        match self.connect() {
            Some(system) => system.get_text().ok(),
            None => self.own.clone(),
        }
    }

    /// False if only this program can paste it.
    pub fn set(&mut self, text: String) -> bool {
        let shared = self.connect().is_some_and(|system| system.set_text(&text).is_ok());
        self.own = Some(text);
        shared || !self.use_system
    }

    fn connect(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.use_system && self.system.is_none() {
            self.system = arboard::Clipboard::new().ok();
        }
        self.system.as_mut()
    }
}
