"""Where the top-level data folders are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
GAME_FOLDERS = PACKAGE / "games"
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONTENT = ROOT / "content"
SCENARIOS = ROOT / "scenarios"
STREAMLIT_CONFIG = ROOT / ".streamlit" / "config.toml"
STREAMLIT_SCRIPT = ROOT / "streamlit_plain.py"  # Streamlit finds the configuration beside it, from any folder
