//! The key by which guests' clients know this host from one room to the next.

use std::io::{self, Write};
use std::path::Path;

use rand::RngExt;
use rand::rngs::ChaCha20Rng;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

/// Reads it, after making it if there is none.
pub fn open(path: &Path) -> io::Result<PrivateKey> {
    if let Some(folder) = path.parent().filter(|_| !path.exists()) {
        std::fs::create_dir_all(folder)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::make_rng::<ChaCha20Rng>().random()));
        // A temporary file is its owner's alone from the start.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.as_bytes())?;
        file.as_file().sync_all()?;
        match file.persist_noclobber(path) {
            // Another window may have made one meanwhile, and that is the one to use.
            Err(failure) if !path.exists() => return Err(failure.error),
            _ => {}
        }
    }
    PrivateKey::from_openssh(std::fs::read(path)?).map_err(io::Error::other)
}
