"""The limits on files and archives, far above what any book needs."""

import io
import zipfile
from pathlib import Path

from stylokit.errors import InputError

MAX_FILE_BYTES = 500_000_000
MAX_ARCHIVE_MEMBERS = 50_000
MAX_CELLS = 100_000_000


def check_size(size: int) -> None:
    """Refuse a file that is empty or past the limit."""
    if size == 0:
        raise InputError("is empty")
    if size > MAX_FILE_BYTES:
        raise InputError(f"has {size:,} bytes, and the limit is {MAX_FILE_BYTES:,}. Split it.")


def read_file(path: Path) -> bytes:
    """Return a file's bytes, if it is within the limit."""
    try:
        check_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from error


def open_archive(data: bytes) -> zipfile.ZipFile:
    """Open a zip archive, if it would unpack to no more than one file may hold."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except zipfile.BadZipFile:
        raise InputError("is damaged, protected by a password, or in another format") from None
    members = archive.infolist()
    size = sum(member.file_size for member in members)
    if size > MAX_FILE_BYTES or len(members) > MAX_ARCHIVE_MEMBERS:
        raise InputError(
            f"unpacks to {size:,} bytes in {len(members):,} files, and the limits are "
            f"{MAX_FILE_BYTES:,} and {MAX_ARCHIVE_MEMBERS:,}"
        )
    return archive
