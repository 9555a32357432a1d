"""Objects that change while a move is carried out, and never afterwards.

A move changes many fields, so it works on a draft, which is a shallow copy. The draft is sealed when the move is
done. Every field holds an immutable value, and a sealed object refuses assignment.
"""

from __future__ import annotations

from dataclasses import FrozenInstanceError, dataclass, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, Self, TypeVar, cast, dataclass_transform


class Draftable:
    """Declare each subclass with `@draftable`."""

    __slots__ = ()
    is_draft: ClassVar[bool] = True
    _draft_class: ClassVar[type[Any]]
    _sealed_class: ClassVar[type[Any]]
    _read_fields: ClassVar[attrgetter[tuple[object, ...]]]

    def draft(self) -> Self:
        """A copy that may be changed."""
        copy: Self = self._draft_class(*self._read_fields(self))
        return copy

    def sealed(self) -> Self:
        """Forbid any further change. Swapping the class does that without a second copy."""
        if self.is_draft:
            self.__class__ = self._sealed_class
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self._draft_class, self._read_fields(self))


def _unpickle(kind: type[Draftable], values: tuple[object, ...]) -> Draftable:
    return kind(*values).sealed()


def _refuse_change(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(name)


D = TypeVar("D", bound=Draftable)


@dataclass_transform(kw_only_default=False)
def draftable(declared: type[D]) -> type[D]:
    """Make a hashable dataclass of a `Draftable`, with a twin class for its sealed objects."""
    kind: Any = dataclass(slots=True, unsafe_hash=True)(declared)
    sealing = {"__slots__": (), "__setattr__": _refuse_change, "__delattr__": _refuse_change, "is_draft": False}
    kind._draft_class = kind
    kind._sealed_class = type(f"Sealed{kind.__name__}", (kind,), sealing)
    kind._read_fields = attrgetter(*(field.name for field in fields(kind)))
    return cast(type[D], kind)
