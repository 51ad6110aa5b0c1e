"""A widget as it was on screen at one moment."""
import re

NAMED_BY_CONTENT = ('button', 'toggle-button', 'checkbox', 'radio', 'tab', 'link', 'menu-item',
                    'menu-item-checkbox', 'menu-item-radio')


class Widget:
    """Has name, description, text, tooltip, role, type, id (in its template), classes, box
    (x, y, width, height), sensitive, focused, checked, selected, ellipsized, parent, children."""

    id = label = description = text = tooltip = ''
    ellipsized = False

    def __init__(self, fields, parent=None):
        self.__dict__.update(fields)
        self.parent = parent
        self.surface = self if 'xid' in fields else parent.surface
        self.classes = self.classes.split()
        self.children = [Widget(child, self) for child in self.children]

    def __repr__(self):
        return f'<{self.type} {self.role} {self.name or self.text!r}>'

    @property
    def name(self):
        """Its accessible label, or else the words that it shows, or else its tooltip."""
        if self.type in ('GtkLabel', 'GtkInscription') and self.label in ('', self.text):
            return self.text
        if self.label:
            return re.sub(r'_(\w)', r'\1', self.label) if self._is_control() else self.label
        return (self._is_control() and ' '.join(self.texts())) or self.tooltip

    @property
    def centre(self):
        x, y, width, height = self.box
        return x + width // 2, y + height // 2

    def _is_control(self):
        return self.role in NAMED_BY_CONTENT

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def texts(self):
        """The words shown in it, in order."""
        if self.text:
            return [self.text]
        return [text for child in self.children if child.surface is self.surface
                for text in child.texts()]

    def matches(self, name=None, within=None, **fields):
        if within and not any(within in (each.type, each.id) for each in self.ancestors()):
            return False
        return ((name is None or _fits(self.name, name) or _fits(self.text or None, name))
                and all(_fits(getattr(self, key), value) for key, value in fields.items()))

    def outline(self, depth=0):
        """The widgets under it that say something, a line each."""
        states = [state for state in ('focused', 'checked', 'selected') if getattr(self, state)]
        states += [] if self.sensitive else ['insensitive']
        says = self.name or self.text or self.focused or self.type.startswith('Damier')
        line = f'{"  " * depth}{self!r} #{self.id} {" ".join(states)} {self.description}'
        return ([line.rstrip()] if says else []) + [
            line for child in self.children for line in child.outline(depth + bool(says))]


def _fits(value, wanted):
    if isinstance(wanted, re.Pattern):
        return value is not None and wanted.search(value) is not None
    return wanted in value if isinstance(value, list) else value == wanted
