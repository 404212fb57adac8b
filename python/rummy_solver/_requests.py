"""Builds request messages from plain Python values, guided by the messages' descriptors."""

import reprlib
from collections.abc import Iterable, Mapping, MutableSequence
from typing import Any

from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message

from rummy_solver.errors import InvalidRequest

# For each of these messages, a plain string or list is the value of this field.
_SHORTHAND = {"Rules": "preset", "Group": "tiles", "Layout": "groups"}

# The core gives these reasons to a bad value that does fit its field's type.
_REASONS = {"Rules": "BAD_RULE", "Options": "BAD_OPTION"}

_ALWAYS_GIVEN = {"ReviewRoundRequest": ["rules", "seat", "dealer", "moves"]}

_SCALARS = {
    FieldDescriptor.CPPTYPE_STRING: "a string of valid Unicode",
    FieldDescriptor.CPPTYPE_DOUBLE: "a number",
    FieldDescriptor.CPPTYPE_BOOL: "True or False",
    FieldDescriptor.CPPTYPE_INT32: "a whole number that fits in 32 bits",
    FieldDescriptor.CPPTYPE_UINT32: "a whole number, not negative, that fits in 32 bits",
    FieldDescriptor.CPPTYPE_UINT64: "a whole number, not negative, that fits in 64 bits",
}


def serialized(kind: type[Message], value: object, path: str = "") -> bytes:
    """The bytes of a message of that kind, set as `fill` sets it."""
    message = kind()
    fill(message, value, path)
    return message.SerializeToString()


def as_keywords(request: Any) -> dict[str, Any]:
    """A request from a reply, as its call's keywords. The match is kept apart, so that a caller can add `options`."""
    names = [field.name for field, _ in request.ListFields()]
    names += _ALWAYS_GIVEN.get(request.DESCRIPTOR.name, ["rules"])
    fields = {name: getattr(request, name) for name in names}
    options = fields.pop("options", None)
    lists = {name: list(value) for name, value in fields.items() if isinstance(value, MutableSequence)}
    return fields | lists | ({field.name: value for field, value in options.ListFields()} if options else {})


def fill(message: Message, value: object, path: str = "") -> None:
    """Set `message` from a message of its type, a mapping of its fields, or its shorthand."""
    descriptor: Any = message.DESCRIPTOR
    if isinstance(value, type(message)):
        message.CopyFrom(value)
        return
    if not isinstance(value, Mapping):
        if descriptor.name not in _SHORTHAND or not isinstance(value, Iterable):
            raise _refusal(message, path, value, f"a {descriptor.name} message or a dict of its fields")
        value = {_SHORTHAND[descriptor.name]: value}
    for name, item in value.items():
        if item is None:
            continue
        if name not in descriptor.fields_by_name:
            raise _refusal(message, path, name, f"one of the fields {', '.join(descriptor.fields_by_name)}")
        _set(message, descriptor.fields_by_name[name], item, f"{path}.{name}" if path else name)


def _set(message: Message, field: FieldDescriptor, value: Any, path: str) -> None:
    if field.message_type is None:
        _set_scalars(message, field, value, path)
    elif not field.is_repeated:
        child = getattr(message, field.name)
        child.SetInParent()  # An empty layout differs from none.
        fill(child, value, path)
    elif isinstance(value, Iterable) and not isinstance(value, str | Mapping):
        children = getattr(message, field.name)
        for index, item in enumerate(value):
            fill(children.add(), item, f"{path}[{index}]")
    else:
        raise _refusal(message, path, value, f"a list of {field.name}")


def _set_scalars(message: Message, field: FieldDescriptor, value: Any, path: str) -> None:
    try:
        if field.is_repeated:
            getattr(message, field.name).extend([value] if isinstance(value, str) else value)
        elif field.enum_type is not None and isinstance(value, str):
            setattr(message, field.name, _enum_numbers(field.enum_type)[value.upper().replace("-", "_")])
        else:
            setattr(message, field.name, value)
    except (KeyError, TypeError, ValueError, OverflowError):
        if field.enum_type is not None:
            names = ", ".join(member.name for member in field.enum_type.values[1:])
            raise _refusal(message, path, value, f"one of {names}", "BAD_OPTION") from None
        if field.type == field.TYPE_BYTES:  # Only a secret is, so the value is not quoted.
            raise InvalidRequest("BAD_OPTION", path, f"{path} must be bytes, not {type(value).__name__}") from None
        wanted = _SCALARS[field.cpp_type] + (", or a list of them" if field.is_repeated else "")
        raise _refusal(message, path, value, wanted) from None


def _enum_numbers(enum: EnumDescriptor) -> dict[str, int]:
    """An enum's numbers by name, with and without the prefix: `LEVEL_CLUB` and `CLUB`."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    return {name: member.number for member in enum.values for name in (member.name, member.name.removeprefix(prefix))}


def _refusal(
    owner: Message, path: str, value: object, wanted: str, otherwise: str = "MALFORMED_REQUEST"
) -> InvalidRequest:
    reason = _REASONS.get(owner.DESCRIPTOR.name, otherwise)
    # These could hold a secret that was passed in the wrong place.
    quoted = f"a {type(value).__name__} object" if isinstance(value, bytes | Message) else reprlib.repr(value)
    return InvalidRequest(reason, path, f"{path} cannot take {quoted}: send {wanted}")
