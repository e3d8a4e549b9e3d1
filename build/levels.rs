pub fn embed() {}
