"""Creation of the noise engine that the settings select."""

from ocraudit.core.errors import SettingsError
from ocraudit.noise import Channel, ChannelModel, Tesseract
from ocraudit.noise.engine import Engine
from ocraudit.synthesis.channel import list_alignment_files
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.warehouse.store import Warehouse


def create_engine(settings: SynthesisSettings) -> Engine | None:
    """The engine, or None if its channel must be learned first. Raises `SettingsError` if it is unusable."""
    noise = settings.noise
    if noise.engine == "tesseract":
        if noise.from_collection or noise.channel:
            raise SettingsError("--from-collection and --channel are for --engine channel; leave them out")
        return Tesseract(settings.scoring.language, noise.font)
    if noise.font:
        raise SettingsError("the channel engine uses no font; add --engine tesseract, or omit --font")
    if not noise.from_collection:
        return Channel(ChannelModel.from_file(noise.channel))
    if noise.channel:
        raise SettingsError("--from-collection and --channel each name a channel; give one of them")
    list_alignment_files(Warehouse.open(settings.warehouse), noise.from_collection)
    return None
