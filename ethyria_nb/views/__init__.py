"""The widgets, in a folder for each family. Their front end is in widgets/.

Each widget has two halves. Its presenter, in the family's folder `presenters`, is a plain class that holds the state,
takes actions and gives markup. The widget itself is a thin shell that joins the presenter to a notebook.
"""
