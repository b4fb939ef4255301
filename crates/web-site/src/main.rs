//! Builds the browser games into a static site, and serves it or writes it out.

mod module;
mod server;
mod site;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

use module::Module;
use site::Site;

/// Builds the browser games, and serves them on this computer.
#[derive(Parser)]
struct Args {
    /// Serve on this port. Browsers keep records by port, so the usual one is fixed; 0 picks any.
    #[arg(long, default_value_t = 8737)]
    port: u16,
    /// Write the static files here, for any host and any sub-folder, and do not serve them.
    #[arg(long, value_name = "DIR", conflicts_with = "port")]
    out: Option<PathBuf>,
    /// Also write the module's TypeScript declarations, which `tsc` needs to check the page.
    #[arg(long, value_name = "FILE")]
    declarations: Option<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let module = Module::build()?;
    if let Some(path) = &args.declarations {
        fs::write(path, &module.declarations)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let site = Site::assemble(module)?;
    match &args.out {
        Some(folder) => {
            site.write(folder)?;
            println!("The site is in {}", folder.display());
            Ok(())
        }
        None => server::serve(site, args.port),
    }
}
