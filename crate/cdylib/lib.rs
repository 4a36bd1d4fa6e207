//! What wasm-pack builds. It is a crate of its own because Cargo skips link-time optimisation for a crate
//! that is also an `rlib`, as tests need, and without it the module is a sixth larger.

use pathtally as _;
