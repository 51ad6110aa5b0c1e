"""Whether something can be read without scrolling."""


def is_in_view(widget):
    _, top, _, height = widget.box
    return all(each.box[1] <= top and top + height <= each.box[1] + each.box[3]
               for each in widget.ancestors() if each.type == 'GtkScrolledWindow')
