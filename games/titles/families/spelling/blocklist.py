"""What a grid must not spell by accident. The list is model-written, and mostly English."""

import codecs

# Backwards and in ROT13, so that nobody has to read them. Printed codes depend on this list.
_OBSCURED = (
    "YNAN FHAN RFEN FFN UPGVO OBBO ZHO GGHO GVYP XPBP ABBP CNEP ZHP GAHP AZNQ XPVQ RXLQ TNS "
    "GENS XPHS XHS XBBT BZBU MMVW RXVX XXX VMNA TVA VXNC FVARC FFVC BBC AEBC XPVEC ROHC RCNE "
    "QENGRE ARZRF KRF TNUF GVUF TNYF GHYF MNCF PVCF GVG QEHG GNJG XANJ REBUJ TBJ SGJ "
    "ЙУХ ЕУХ ДЗИП ЯЛБ АБЕ АКУС АПОЖ НВОГ ΙΝΥΟΜ ΤΑΚΣ ΤΥΟΠ ΜΑΓ ΟΛΩΚ "  # noqa: RUF001
)

RUDE = tuple(codecs.decode(word[::-1], "rot13") for word in _OBSCURED.split())
