"""Racks that the page's tests share. In all of them, 9s are wild."""

WINNING = "3H 4H 5H 6H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H"
MISGROUPED = "3H 4H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H / 5H 6H"
WAITING = "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D / 6D 13S 12C"
# For the preset cards13.
CARDS = "4H 5H 6H / QS KS / 2C 3C / 7D 8D / 10S 10H / JD 7C"
MARKUP = "<img/src=x/onerror=alert(1)><b>"
