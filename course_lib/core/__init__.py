"""Messages, and the language in which they are shown. This package knows nothing else."""

from .language import language, use_language
from .messages import Message, Text, from_data, listed, say, say_count, sentences, to_data

__all__ = [
    "Message",
    "Text",
    "from_data",
    "language",
    "listed",
    "say",
    "say_count",
    "sentences",
    "to_data",
    "use_language",
]
