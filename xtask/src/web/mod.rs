//! `cargo xtask web`: the app as a static site.

mod module;
mod server;
mod site;

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::policy;
use crate::process::run;
use crate::project::{Project, fresh_folder};
use crate::toolchain::Toolchain;
use module::sorted_for_compression;
use server::Server;
use site::Site;

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(clap::Subcommand)]
pub enum Task {
    /// Builds the browser version in target/dist/web
    Web {
        /// Then serves it until interrupted
        #[arg(long)]
        serve: bool,
        /// The address to listen on; 0.0.0.0 lets other devices on the network in
        #[arg(long, requires = "serve", default_value_t = Ipv4Addr::LOCALHOST.into())]
        host: IpAddr,
        /// The port to listen on; 0 picks a free one
        #[arg(long, requires = "serve", default_value_t = 8080)]
        port: u16,
    },
}

impl Task {
    pub fn run(self, project: &Project) -> Result<()> {
        let Self::Web { serve, host, port } = self;
        let site = write(project)?;
        if serve {
            let server = Server::listen(SocketAddr::new(host, port))?;
            println!("Serving http://{}/ until Ctrl+C", server.address());
            server.serve(&site);
        }
        Ok(())
    }
}

/// Builds the site, and returns a zip file of it.
pub fn archive(project: &Project) -> Result<PathBuf> {
    let path = project.dist()?.join("sparkstack-site.zip");
    fs::write(&path, write(project)?.zip()?)
        .with_context(|| format!("can't write {}", path.display()))?;
    Ok(path)
}

fn write(project: &Project) -> Result<Site> {
    let site = build(project)?;
    let folder = fresh_folder(project.dist()?.join("web"))?;
    site.write(&folder)?;
    println!("Wrote {} ({} KB)", folder.display(), site.size() / 1000);
    Ok(site)
}

fn build(project: &Project) -> Result<Site> {
    let toolchain = Toolchain::with_targets(&[TARGET])?;
    // Cargo optimises across crates only when the library has this one type.
    run(toolchain
        .command("cargo")?
        .current_dir(&project.root)
        .args(["rustc", "--locked", "--profile", "web", "--lib", "--crate-type", "cdylib"])
        .args(["--target", TARGET]))?;
    let module = project.target.join(TARGET).join("web/sparkstack.wasm");
    let miniquad = project.miniquad_folder(TARGET)?;
    let built = [
        ("sparkstack.wasm", sorted_for_compression(&read(&module)?)?),
        ("east-asian.outlines", read(&project.root.join("assets/font/east-asian.outlines"))?),
        ("gl.js", read(&miniquad.join("js/gl.js"))?),
        ("gl.js.LICENSE.txt", read(&miniquad.join("LICENSE-MIT"))?),
    ];
    let built = built.into_iter().chain(project.licences()?);
    let mut fixed = site::icons()?;
    fixed.insert(policy::PAGE.into(), policy::page(project)?.into());
    Site::assemble(&project.name, &project.root.join("gen/web"), fixed, built)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}
