"""The encoding in which Excel saves CSV on a system in the user's language."""

import locale
import os
import re
import sys

WESTERN = "cp1252"

_LANGUAGES = {
    "cp932": "ja",
    "gb18030": "zh",
    "cp950": "zh_tw zh_hk zh_mo zh_hant",
    "cp949": "ko",
    "cp874": "th",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg kk ky mk mn ru sr tg tt uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
_PAGES = {language: page for page, languages in _LANGUAGES.items() for language in languages.split()}


def users_code_page() -> str:
    language = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not language and sys.platform == "win32":
        page = {"cp936": "gb18030"}.get(locale.getencoding(), locale.getencoding())
        return page if page in _LANGUAGES else WESTERN
    parts = re.split(r"[-_.:@]", language.lower())
    return _PAGES.get("_".join(parts[:2])) or _PAGES.get(parts[0], WESTERN)
