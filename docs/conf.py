"""Sphinx builds the manual from these pages and from the docstrings: `python run.py docs`."""

project = "ethyria-nb"
extensions = ["myst_parser", "sphinx.ext.autodoc"]
html_theme = "furo"
html_title = project
html_show_copyright = False

myst_heading_anchors = 3
default_role = "code"  # docstrings put code between single backticks, as Markdown does

autodoc_member_order = "bysource"
autodoc_default_options = {
    "members": True,
    "exclude-members": "get_state, hold_sync, hold_trait_notifications, send_state, set_state, set_trait",
}
add_module_names = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 100
