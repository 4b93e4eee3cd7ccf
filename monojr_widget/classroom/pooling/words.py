"""What common headings mean. They only help: the numbers decide where a heading is unknown."""

import re
import unicodedata
from functools import lru_cache

DIE, TOTAL, COUNT, GROUP, ROLL, OTHER = "die", "total", "count", "group", "roll", "other"

# In order of precedence: "dice total" is a total, and "expected count" is not a count.
_WORDS = {
    OTHER: """time timestamp date id age year grade period seat expected theoretical predicted
        prediction guess probability chance percent percentage relative cumulative share ways
        ordinary simulation simulated difference product note notes comment comments email unnamed
        index zeit zeitstempel datum erwartet prozent horodateur heure attendu pourcentage fecha
        hora esperado porcentaje relativa data время дата 时间 日期 時間 日付 タイムスタンプ""",
    COUNT: """count counts frequency freq tally times observed many anzahl häufigkeit effectif
        effectifs fréquence fois frecuencia veces recuento frequência vezes frequenza conteggio
        aantal frequentie antal liczba частота количество 次数 频数 回数 度数 빈도 التكرار""",
    TOTAL: """total totals sum sums score summe augensumme gesamt somme suma soma somma totale som
        totaal summa toplam сумма итого 总和 合计 点数和 合計 합계 المجموع""",
    DIE: """die dice d face würfel dé dés dado dados dobbelsteen tärning terning kostka zar кубик
        кость 骰子 サイコロ さいころ 주사위 نرد""",
    GROUP: """group team table pair name names student pupil player who gruppe schüler groupe équipe
        nom élève grupo equipo equipe nombre nome alumno gruppo squadra groep naam grupp grupa grup
        группа имя 组 小组 姓名 班 グループ 名前 모둠 المجموعة""",
    ROLL: """roll rolls trial throw turn attempt no nr wurf versuch lancer essai tirada lanzamiento
        lançamento lancio worp kast rzut бросок номер 序号""",
}
_SUMMARIES = """total totals sum subtotal mean average avg median mode count summe gesamt insgesamt
    mittelwert durchschnitt somme moyenne suma promedio media soma somma totale totaal gemiddelde
    summa razem toplam итого всего сумма среднее 合计 总计 合計 平均 합계 المجموع"""


@lru_cache(maxsize=1024)
def meaning(heading: str) -> str | None:
    found = _split(heading[:200])
    if "%" in heading:
        return OTHER
    if "of" in found and ("number" in found or "#" in heading):
        return COUNT
    if heading == "#":
        return ROLL
    kind = next((kind for kind, known in _KNOWN.items() if found & known), None)
    if re.fullmatch(r"(?i)(year|grade|period|seat) \d+\w?|(group|team|table) d", heading):
        return GROUP
    return None if heading.lower() == "d" else kind


def asks_for_group(heading: str) -> bool:
    """As "Group" and "Team no." do. "Group 3" and "Red team" name one."""
    rest = _split(heading) - _KNOWN[GROUP] - {"number", "no", "nr", "your"}
    return meaning(heading) == GROUP and not rest and not re.search(r"\d", heading)


def is_summary(cell: str) -> bool:
    return len(cell) < 30 and bool(_split(cell) & _SUMMARY)


def _split(text: str) -> frozenset[str]:
    parts = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return frozenset(re.findall(r"[^\W\d_]+", bare))


_KNOWN = {kind: _split(known) for kind, known in _WORDS.items()}
_SUMMARY = _split(_SUMMARIES)
