### Hindi, in the words used at the table. It is model-translated, and no native speaker has checked it.

## Faults

FAULT_CODE_NO_PURE_SEQUENCE = शो के लिए एक प्योर सीक्वेंस ज़रूरी है।
FAULT_CODE_NO_SECOND_SEQUENCE = शो के लिए दो सीक्वेंस ज़रूरी हैं।
FAULT_CODE_NO_LONG_SEQUENCE = शो के लिए कम से कम { $length } पत्तों का एक सीक्वेंस ज़रूरी है।
FAULT_CODE_UNGROUPED_TILES = हर पत्ता किसी सीक्वेंस या सेट में होना चाहिए।
FAULT_CODE_INVALID_GROUP = हर ग्रुप सीक्वेंस या सेट होना चाहिए।
FAULT_CODE_NOT_HAND_SIZE = शो में { $hand_size } पत्ते होते हैं, { $count } नहीं।
FAULT_CODE_TOO_SHORT = सीक्वेंस या सेट में कम से कम तीन पत्ते चाहिए।
FAULT_CODE_TOO_LONG = { $limit ->
        [4] सेट में ज़्यादा से ज़्यादा चार पत्ते होते हैं।
       *[other] सीक्वेंस में ज़्यादा से ज़्यादा तेरह पत्ते होते हैं।
    }
FAULT_CODE_REPEATED_SUIT = सेट में एक ही सूट दो बार नहीं आ सकता।
FAULT_CODE_REPEATED_NUMBER = सीक्वेंस में एक ही नंबर दो बार नहीं आ सकता।
FAULT_CODE_GAP = सीक्वेंस में { $missing ->
        [one] { $missing } पत्ता कम है
       *[other] { $missing } पत्ते कम हैं
    }, और { $jokers ->
        [0] कोई जोकर नहीं है
        [one] सिर्फ़ { $jokers } जोकर है
       *[other] सिर्फ़ { $jokers } जोकर हैं
    }।
FAULT_CODE_WRAPS_AROUND = { $ace_high ->
        [1] इक्का सीक्वेंस के शुरू या आख़िर में आ सकता है, बीच में नहीं।
       *[0] सीक्वेंस में सबसे बड़े नंबर के बाद सबसे छोटा नहीं आ सकता।
    }
FAULT_CODE_MIXED_TILES = इन पत्तों का न सूट एक है, न नंबर।
FAULT_CODE_JOKERS_ALONE = सिर्फ़ जोकरों से सीक्वेंस या सेट नहीं बनता।
FAULT_CODE_TOO_MANY_JOKERS = एक ग्रुप में ज़्यादा से ज़्यादा { $limit ->
        [one] { $limit } जोकर चल सकता है
       *[other] { $limit } जोकर चल सकते हैं
    }, { $jokers } नहीं।
FAULT_CODE_JOKER_IN_TRIPLE = टनेला में जोकर नहीं चलता।

## Score items

SCORE_ITEM_CODE_TILES = बचे हुए पत्तों के पॉइंट्स
SCORE_ITEM_CODE_NO_PURE_SEQUENCE = प्योर सीक्वेंस नहीं बना
SCORE_ITEM_CODE_CAP = फ़ुल काउंट से ऊपर के पॉइंट्स माफ़
SCORE_ITEM_CODE_COMPLETE_HAND = हाथ पूरा था, पर पहले डिक्लेयर नहीं किया
SCORE_ITEM_CODE_DEAL_SHOW = डील शो: बारी ही नहीं आई
SCORE_ITEM_CODE_WRONG_SHOW = ग़लत शो
SCORE_ITEM_CODE_FIRST_DROP = फ़र्स्ट ड्रॉप
SCORE_ITEM_CODE_MIDDLE_DROP = मिडल ड्रॉप
SCORE_ITEM_CODE_FORFEIT = खेल बीच में छोड़ा

## Reasons for any move

other_move = { $versus_action ->
        [1] खुला पत्ता उठाने
        [2] बंद गड्डी से उठाने
        [3] ड्रॉप करने
       *[0] { $versus } फेंकने
    }
REASON_CODE_CLOSE = लगभग { other_move } जितना ही अच्छा
REASON_CODE_BETTER_ESTIMATE = { $objective ->
        [3] अनुमान है कि जीत का मौक़ा { other_move } से { $gap }% ज़्यादा है
        [4] अनुमान है कि मैच जीतने का मौक़ा { other_move } से { $gap }% ज़्यादा है
       *[other] अनुमान है कि यह { other_move } से { $gap } पॉइंट बेहतर है
    }
REASON_CODE_WORSE_ESTIMATE = { $objective ->
        [3] अनुमान है कि जीत का मौक़ा { other_move } से { $gap }% कम है
        [4] अनुमान है कि मैच जीतने का मौक़ा { other_move } से { $gap }% कम है
       *[other] अनुमान है कि यह { other_move } से { $gap } पॉइंट कमज़ोर है
    }
REASON_CODE_DECLARES = { $draw ->
        [1] { $tile } उठाकर आप डिक्लेयर कर सकते हैं
       *[0] { $tile } को फ़िनिश स्लॉट में रखकर डिक्लेयर होता है
    }
REASON_CODE_MISSES_SHOW = सही शो का मौक़ा छूट जाता है
REASON_CODE_WRONG_SHOW = ग़लत शो से बाज़ी जाती है, और { $points ->
        [one] { $points } पॉइंट लगता है
       *[other] { $points } पॉइंट्स लगते हैं
    }
REASON_CODE_LIVE_OUTS = शो से { $distance ->
        [one] { $distance } पत्ता
       *[other] { $distance } पत्ते
    } दूर, और काम { $live ->
        [0] का कोई पत्ता बाक़ी नहीं
        [one] का { $live } पत्ता बाक़ी
       *[other] के { $live } पत्ते बाक़ी
    }

## Reasons for a discard

REASON_CODE_KEEPS_JOKER = आपका जोकर { $versus } बचा रहता है
REASON_CODE_THROWS_JOKER = जोकर हाथ से जाता है
REASON_CODE_STAYS_NEARER = शो से { $distance ->
        [one] { $distance } पत्ता
       *[other] { $distance } पत्ते
    } दूर रहते हैं; { $versus } फेंकने पर { $versus_distance }
REASON_CODE_SETS_BACK = शो से { $distance ->
        [one] { $distance } पत्ता
       *[other] { $distance } पत्ते
    } दूर हो जाते हैं; { $versus } फेंकने पर सिर्फ़ { $versus_distance }
outs = { $live ->
        [0] काम का कोई पत्ता नहीं बचता
        [one] काम का { $live } पत्ता बचता है
       *[other] काम के { $live } पत्ते बचते हैं
    }
REASON_CODE_MORE_OUTS = { outs }; { $versus } फेंकने पर सिर्फ़ { $versus_live }
REASON_CODE_FEWER_OUTS = { outs }; { $versus } फेंकने पर { $versus_live }
REASON_CODE_FURTHER_WITH_MORE_OUTS = शो { $draws ->
        [one] { $draws } पत्ता
       *[other] { $draws } पत्ते
    } और दूर होता है, पर { outs }; { $versus } फेंकने पर सिर्फ़ { $versus_live }
REASON_CODE_NEARER_WITH_FEWER_OUTS = शो { $draws ->
        [one] { $draws } पत्ता
       *[other] { $draws } पत्ते
    } पास रहता है, पर { outs }; { $versus } फेंकने पर { $versus_live }
REASON_CODE_KEEPS_PURE_SEQUENCE = प्योर सीक्वेंस बना रहता है, जो { $versus } फेंकने से टूट जाता
REASON_CODE_LOSES_PURE_SEQUENCE = हाथ में कोई प्योर सीक्वेंस नहीं बचता
pure_tiles = { $live ->
        [0] कोई पत्ता नहीं बचता
        [one] { $live } पत्ता बचता है
       *[other] { $live } पत्ते बचते हैं
    }
REASON_CODE_KEEPS_PURE_DRAW = { $tiles } हाथ में रहने से प्योर सीक्वेंस के लिए { pure_tiles }; { $versus } फेंकने पर सिर्फ़ { $versus_live }
REASON_CODE_LOSES_PURE_DRAW = प्योर सीक्वेंस के लिए { pure_tiles }; { $versus } फेंकने पर { $versus_live }
points_held = { $points ->
        [one] { $points } पॉइंट रहता है
       *[other] { $points } पॉइंट्स रहते हैं
    }
REASON_CODE_FEWER_POINTS = हाथ में { points_held }; { $versus } फेंकने पर { $versus_points }
REASON_CODE_MORE_POINTS = हाथ में { points_held }; { $versus } फेंकने पर सिर्फ़ { $versus_points }
REASON_CODE_SAFER = अगले खिलाड़ी के इसे उठाने का ख़तरा कम है: { $percent }%, जबकि { $versus } का { $versus_percent }%
REASON_CODE_RISKIER = अगले खिलाड़ी के इसे उठाने का ख़तरा ज़्यादा है: { $percent }%, जबकि { $versus } का { $versus_percent }%
REASON_CODE_FEEDS_OPPONENT = { $picked_up ->
        [0] अगला खिलाड़ी इसे उठा सकता है
       *[other] अगला खिलाड़ी { $tiles } उठा चुका है, और इसे भी उठा सकता है
    }: { $percent }%, जबकि { $versus } का { $versus_percent }%
REASON_CODE_BREAKS_MELD = बना हुआ { $tiles } टूट जाता है
REASON_CODE_ISOLATED = { $tile } का हाथ के किसी पत्ते से मेल नहीं है
REASON_CODE_SPARE_COPY = एक और { $tile } हाथ में रहता है
REASON_CODE_SHEDS_POINTS = { $points ->
        [one] { $points } पॉइंट कम होता है
       *[other] { $points } पॉइंट्स कम होते हैं
    }
REASON_CODE_SAFE_DISCARD = अगला खिलाड़ी { $tile } पहले ही छोड़ चुका है

## Reasons for a draw. Each one about the open tile is also shown under the closed pile.

REASON_CODE_TAKES_JOKER = खुला पत्ता { $tile } जोकर है
REASON_CODE_MAKES_PURE_SEQUENCE = { $tile } उठाने से प्योर सीक्वेंस बन जाता है
REASON_CODE_MAKES_MELD = { $tile } उठाने से { $tiles } बन जाता है
REASON_CODE_GETS_NEARER = { $tile } उठाने से शो सिर्फ़ { $distance ->
        [one] { $distance } पत्ता
       *[other] { $distance } पत्ते
    } दूर रह जाता है
REASON_CODE_SAVES_POINTS = { $tile } उठाने से { $points ->
        [one] { $points } पॉइंट बचता है
       *[other] { $points } पॉइंट्स बचते हैं
    }
REASON_CODE_CHANGES_OUTS = { $discard } की जगह { $tile } लेने पर { outs }; अभी { $versus_live }
REASON_CODE_CHANGES_PURE_DRAW = { $discard } की जगह { $tile } लेने पर प्योर सीक्वेंस के लिए { pure_tiles }; अभी { $versus_live }
REASON_CODE_CHANGES_POINTS = { $discard } की जगह { $tile } लेने पर हाथ में { points_held }; अभी { $versus_points }
REASON_CODE_NARROWS_OUTS = { REASON_CODE_GETS_NEARER }, पर फिर { outs }; अभी { $versus_live }
REASON_CODE_NO_NEARER = { $tile } उठाने से शो पास नहीं आता
REASON_CODE_NO_PURE_HELP = प्योर सीक्वेंस अभी बाक़ी है: वह { $tile } से नहीं बनता, पर { $live ->
        [one] { $live } दूसरे पत्ते
       *[other] { $live } दूसरे पत्तों
    } से बन सकता है
REASON_CODE_DRAW_ODDS = { $reshuffled ->
        [1] दोबारा फेंटे गए
       *[0] अनदेखे
    } { $unseen ->
        [one] { $unseen } पत्ते
       *[other] { $unseen } पत्तों
    } में से { $live } से { $distance ->
        [0] शो हो जाएगा
        [1] शो हो जाएगा
       *[other] शो पास आएगा
    }
REASON_CODE_DROP_PRICE = ड्रॉप के { $points ->
        [one] { $points } पॉइंट
       *[other] { $points } पॉइंट्स
    } लगेंगे; { $objective ->
        [2] खेलते रहने पर औसतन लगभग { $penalty } लगेंगे
        [3] खेलते रहने पर जीत का मौक़ा { $win_percent }% है
       *[other] खेलते रहने पर औसतन लगभग { $penalty } लगेंगे और { $winnings } मिलेंगे
    }
REASON_CODE_FORBIDDEN_JOKER = { $tile } फेंका हुआ जोकर है, और इन नियमों में उसे उठाना मना है
REASON_CODE_DROP_IN_MATCH = ड्रॉप के { $points ->
        [one] { $points } पॉइंट
       *[other] { $points } पॉइंट्स
    } लगेंगे और मैच जीतने का मौक़ा { $drop_percent }% रहेगा; खेलते रहने पर { $play_percent }%
REASON_CODE_DROP_ELIMINATES = ड्रॉप करने से आपका स्कोर { $total } हो जाएगा, और { $limit } पर आप पूल से बाहर हैं
REASON_CODE_DROP_WITHIN_MARGIN = इस टेबल पर ड्रॉप तभी करते हैं जब वह खेलने से { $margin } पॉइंट बेहतर हो, और अभी ऐसा नहीं है
