"""The signature library: its file format, and loading it. docs/signatures.md describes both."""

from matchers.library.files import LibraryError
from matchers.library.format import Signature
from matchers.library.load import Library, load_library
from matchers.library.reload import LiveLibrary

__all__ = ["Library", "LibraryError", "LiveLibrary", "Signature", "load_library"]
