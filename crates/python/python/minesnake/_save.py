"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path


def write(path: Path, data: bytes) -> None:
    """Replaces the file in one step, so that a failure leaves the old one as it was."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        # A pipe or a device must not be replaced, and a folder or a read-only file must refuse.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".minesnake-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
