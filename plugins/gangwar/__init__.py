"""An unofficial referee and chronicler for Necromunda Gang War campaigns."""
