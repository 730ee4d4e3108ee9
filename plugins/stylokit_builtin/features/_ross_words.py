"""The 200 words of Ross (2019), Figure 1, commonest first and without apostrophes."""

_WORDS = """
the and to a of i in he was it you that his said her she had with as not but at for on is be
have him they all were what me there one my this if no from so would up out by been them or do
could when we an are who like know about your did mr then will very its into their now more man
well down which some see back time think just than dont little can only here any way how over
thought other good say never too looked much before come two go again old even has made might
where head right eyes got after mrs still yes hand off something face should away through must
people sir get though miss look long us came going went am himself make why men own big around
im those take lord seemed first tell being always another quite woman upon want things nothing
last door these didnt such oh knew once took great really put thing day young told voice our let
most enough thats because every room turned may left without saw many course anything looking
ever asked heard yet night find done
"""

ROSS = tuple(_WORDS.split())
