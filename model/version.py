"""The release number, which goes into every signature."""

VERSION = "0.1.0"
