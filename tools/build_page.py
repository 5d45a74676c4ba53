"""Bundles `client/` into the package. Needs only `deno`, which comes from PyPI."""

import os
import shutil
import subprocess
from pathlib import Path

import deno

ROOT = Path(__file__).parent.parent
CLIENT = ROOT / "client"
PAGE = ROOT / "src" / "seethrough" / "web" / "page"
FONT = CLIENT / "node_modules" / "@fontsource-variable" / "fredoka"


def _deno(*arguments: str) -> None:
    # Inside pip's isolated build, only the PATH knows where the program is.
    program = shutil.which("deno") or deno.find_deno_bin()
    # Schools and offices often sign traffic with a certificate that only the system trusts.
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    subprocess.run([program, *arguments], cwd=CLIENT, env=environment, check=True)


def build_page() -> None:
    shutil.rmtree(PAGE, ignore_errors=True)
    _deno("install", "--frozen", "--quiet")
    options = ["--frozen", "--quiet", "--platform=browser", "--minify", "--external=*.woff2"]
    _deno("bundle", *options, "--code-splitting", f"--outdir={PAGE}", "index.html")
    for script in ("latin", "latin-ext"):
        shutil.copy(FONT / "files" / f"fredoka-{script}-wght-normal.woff2", PAGE)
    (PAGE / "licences.txt").write_text(_licences(), encoding="utf-8")


def _licences() -> str:
    """The notices that the bundled libraries and the font ask to travel with them."""
    modules = CLIENT / "node_modules"
    files = sorted([*modules.glob("[!.@]*/LICENSE*"), *modules.glob("@*/*/LICENSE*")])
    return "\n\n".join(
        f"== {file.parent.name} ==\n\n{file.read_text(encoding='utf-8')}" for file in files
    )


if __name__ == "__main__":
    build_page()
