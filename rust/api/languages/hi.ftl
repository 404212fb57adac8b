### Hindi, in the words used at the table. It is model-translated, and no native speaker has checked it.

points = { $points ->
        [one] { $points } पॉइंट
       *[other] { $points } पॉइंट्स
    }
draws = { $distance ->
        [one] { $distance } पत्ता
       *[other] { $distance } पत्ते
    }
EITHER = { $first } या { $last }
ALL = { $first } और { $last }
ANY_JOKER = कोई भी जोकर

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

## Illegal moves

ILLEGAL_OVER = बाज़ी ख़त्म हो चुकी है
ILLEGAL_OUT_OF_TURN = अभी इस खिलाड़ी की बारी नहीं है
ILLEGAL_HAS_LEFT = यह खिलाड़ी बाज़ी छोड़ चुका है
ILLEGAL_EMPTY_SEAT = वह सीट ख़ाली है
ILLEGAL_ALREADY_DRAWN = खिलाड़ी पत्ता उठा चुका है, अब उसे पत्ता फेंकना है या डिक्लेयर करना है
ILLEGAL_NOT_DRAWN = पहले पत्ता उठाना ज़रूरी है
ILLEGAL_DISCARDED_JOKER = { $tile } फेंका हुआ जोकर है और इन नियमों में उसे उठाना मना है
ILLEGAL_EMPTY_PILE = खुली गड्डी ख़ाली है
ILLEGAL_OTHER_TILE = उस गड्डी में सबसे ऊपर { $tile } है
ILLEGAL_UNNAMED_DRAW = बताइए कि आपने कौन-सा पत्ता उठाया
ILLEGAL_NO_DROP = इन नियमों में अभी ड्रॉप नहीं कर सकते
ILLEGAL_NOT_HELD = खिलाड़ी के हाथ में { $tile } नहीं है
ILLEGAL_ONE_TOO_MANY = { $tile } और नहीं हो सकता, क्योंकि ऐसे सारे पत्ते पहले ही दिख चुके हैं
ILLEGAL_DISCARDS_JUST_PICKED = { $tile } अभी खुली गड्डी से उठाया है और इन नियमों में उसे तुरंत वापस नहीं फेंक सकते
ILLEGAL_FINISHES_JUST_PICKED = { $tile } अभी खुली गड्डी से उठाया है और इन नियमों में उससे फ़िनिश नहीं कर सकते
ILLEGAL_NO_SHOW = { $tile } को फ़िनिश स्लॉट में रखने पर इस हाथ का सही शो नहीं बनता
ILLEGAL_NOTHING_TO_LAY_DOWN = सही शो के बाद हारने वाला ही पत्ते दिखाता है, और वह भी एक बार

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

## Summaries

order = { $kind ->
        [1] { $tile } उठा लीजिए
        [2] बंद गड्डी से पत्ता उठाइए
        [3] ड्रॉप कर दीजिए
        [4] { $tile } फेंक दीजिए
       *[5] डिक्लेयर कर दीजिए
    }
doing = { $kind ->
        [1] { $tile } उठाना
        [2] बंद गड्डी से उठाना
        [3] ड्रॉप करना
        [4] { $tile } फेंकना
       *[5] डिक्लेयर करना
    }
graded = { $grade ->
        [1] सही था
        [2] ठीक था
        [3] सबसे अच्छी चाल नहीं थी
       *[4] ग़लती थी
        [5] बड़ी ग़लती थी
    }
MOVE_NAME = { doing }
SENTENCE = { $text }।
SUMMARY_MOVE = { order }।
SUMMARY_BECAUSE = { order }, क्योंकि { $why }।
SUMMARY_THOUGH = { order }, हालाँकि { $why }।
SUMMARY_LOOK_FOR = { $lack }: { $needs } जैसा पत्ता देखिए।
REVIEW_MOVE = { doing } { graded }।
REVIEW_BECAUSE = { doing } { graded }: { $why }।
REVIEW_BETTER = { doing } बेहतर था।
REVIEW_BETTER_BECAUSE = { doing } बेहतर था, क्योंकि { $why }।
REVIEW_LESSON = { $lesson }: बारी { $turn } में { $played } नहीं, { $best } बेहतर था।
REVIEW_NO_MISTAKES = इस बाज़ी में आपने कोई ग़लती नहीं की।
REVIEW_OUT_OF_TIME = सारी चालें जाँचने से पहले ही समय ख़त्म हो गया।
REVIEW_NO_MOVES = इस बाज़ी में आपने कोई चाल नहीं चली।
LESSON_DECLARE = हर बारी में देखिए कि शो बन रहा है या नहीं
LESSON_CHECK_SHOW = डिक्लेयर करने से पहले हर ग्रुप जाँच लीजिए
LESSON_KEEP_JOKERS = जोकर संभालकर रखिए
LESSON_PURE_FIRST = सबसे पहले प्योर सीक्वेंस पर ध्यान दीजिए
LESSON_KEEP_MELDS = बने हुए सीक्वेंस और सेट मत तोड़िए
LESSON_KEEP_PAIRS = वे पत्ते रखिए जिनसे सीक्वेंस या सेट जल्दी बने
LESSON_SHED_POINTS = बड़े पत्ते जल्दी निकाल दीजिए
LESSON_WATCH_NEXT = ध्यान रखिए कि अगला खिलाड़ी क्या उठा रहा है
LESSON_TAKE_OPEN = खुला पत्ता काम का हो तो उठा लीजिए
LESSON_LEAVE_OPEN = खुला पत्ता तभी उठाइए जब वह सच में काम का हो
LESSON_DROP = जो हाथ ड्रॉप से महँगा पड़े, उसे ड्रॉप कर दीजिए
LESSON_PLAY_ON = इतनी जल्दी हार मत मानिए
LESSON_COMPARE = पत्ता फेंकने से पहले बाक़ी पत्तों से उसकी तुलना कीजिए

## Reasons for any move

other_move = { $versus_action ->
        [1] खुला पत्ता उठाने
        [2] बंद गड्डी से उठाने
        [3] ड्रॉप करने
       *[0] { $versus } फेंकने
    }
REASON_CODE_BETTER_ESTIMATE = { $objective ->
        [3] इससे जीत का मौक़ा { other_move } से लगभग { $gap }% ज़्यादा रहता है
        [4] इससे मैच जीतने का मौक़ा { other_move } से लगभग { $gap }% ज़्यादा रहता है
       *[other] इसमें { other_move } के मुक़ाबले औसतन { $gap } पॉइंट का फ़ायदा है
    }
REASON_CODE_WORSE_ESTIMATE = { $objective ->
        [3] इससे जीत का मौक़ा { other_move } से लगभग { $gap }% कम रहता है
        [4] इससे मैच जीतने का मौक़ा { other_move } से लगभग { $gap }% कम रहता है
       *[other] इसमें { other_move } के मुक़ाबले औसतन { $gap } पॉइंट का नुक़सान है
    }
as_jokers = { $wild_count ->
        [0] {""}
       *[other] { $wilds } को जोकर मानकर{" "}
    }
new_groups = { as_jokers }{ $groups }
drawn = { $another ->
        [1] एक और{" "}
       *[0] {""}
    }{ $needs }
if_drawn = { drawn } आए तो आप ग्रुप बदलकर { new_groups } बना सकते हैं
REASON_CODE_DECLARES = { $draw ->
        [1] इससे आपका हाथ पूरा हो जाता है और { $group_count ->
            [0] {""}
           *[other] { new_groups } बनाकर, { $other } फ़िनिश स्लॉट में रखकर{" "}
        }आप डिक्लेयर कर सकते हैं
       *[0] { $group } आपका प्योर सीक्वेंस है, बाक़ी ग्रुप भी पूरे हैं, और { $tile } फ़िनिश स्लॉट के लिए बचता है
    }
REASON_CODE_MISSES_SHOW = आपका हाथ पूरा है और आप डिक्लेयर कर सकते हैं
REASON_CODE_WRONG_SHOW = यह शो ग़लत है, जिससे बाज़ी जाती है और { points } का नुक़सान होता है

## What the hand lacks

examples = { $more ->
        [0] { $needs }
       *[other] { $needs } जैसा कोई पत्ता
    }
gone = { $tile_count ->
        [0] {""}
       *[other] {" "}({ $any_tile } अब नहीं आ सकता)
    }
joker_too = { $group_count ->
        [2] { $or_joker ->
            [1] ; जोकर से भी काम चलेगा
           *[0] {""}
        }
       *[other] {""}
    }
for_example = { $more ->
        [0] {""}
       *[other] मान लीजिए{" "}
    }
makers = { $group_count ->
        [0] { examples } आ जाए तो वह बन जाएगा
        [1] { for_example }{ $needs } आ जाए तो वह { $group } के साथ बन जाएगा{ gone }
       *[2] { for_example }{ $group } के साथ { $group_needs } आ जाए, या { $second_group } के साथ { $second_needs }, तो वह बन जाएगा{ gone }
    }
as_itself = { $wild_count ->
        [0] {""}
       *[other] {" "}(जोकर { $wilds } को उसकी अपनी जगह रखकर)
    }
cheaper = { $cheaper ->
        [1] , पर उसके लिए आपके पास सस्ते पत्ते भी हैं
       *[0] {""}
    }
REASON_CODE_NEEDS_PURE_SEQUENCE = { $instead ->
        [1] प्योर सीक्वेंस बनाने का कोई सस्ता रास्ता देखिए
       *[0] { $anew ->
            [1] इसके बदले आपको नया प्योर सीक्वेंस बनाना होगा
           *[0] { $delayed ->
                [1] इसके बदले आपका प्योर सीक्वेंस देर से बनेगा
               *[0] आपका प्योर सीक्वेंस अभी नहीं बना है
            }
        }{ cheaper }
    }{ $need_count ->
        [0] , और बचे हुए किसी एक पत्ते से वह नहीं बनेगा
       *[other] : { $regroup ->
            [1] ग्रुप बदलें और{" "}
           *[0] {""}
        }{ makers }{ as_itself }{ $finishes ->
            [1] {" "}और आप डिक्लेयर कर सकेंगे
           *[0] {""}
        }
    }
REASON_CODE_NEEDS_SECOND_SEQUENCE = { $delayed ->
        [1] इसके बदले आपका दूसरा सीक्वेंस देर से बनेगा
       *[0] अब आपको दूसरा सीक्वेंस चाहिए
    }{ cheaper }{ $need_count ->
        [0] { $tile_count ->
            [0] , क्योंकि सेट उसकी जगह नहीं ले सकता
           *[other] , इसलिए { $tile } जैसे किसी अकेले पत्ते के साथ उसी सूट के पास वाले पत्ते जोड़िए
        }
       *[other] : { $splits ->
            [1] { $needs } आ जाए तो आप { $group } के दो सीक्वेंस बना सकते हैं
           *[0] { $regroup ->
                [1] ग्रुप बदलें और { makers }{ as_itself }
               *[0] { makers }{ joker_too }
            }
        }
    }
REASON_CODE_NEEDS_LONG_SEQUENCE = आपको अभी { $length } पत्तों का एक सीक्वेंस चाहिए{ $need_count ->
        [0] {""}
       *[other] : { makers }
    }
extensions = { $group_count ->
        [1] { $group } में { examples } लग सकता है
       *[2] { $group } में { $group_needs } लग सकता है, और { $second_group } में { $second_needs }
    }
REASON_CODE_NEEDS_MELD = { $full ->
        [1] पाँचवें ग्रुप के लिए पत्ते कम पड़ेंगे, इसलिए इन्हीं चार को बढ़ाइए{ $group_count ->
            [0] {""}
           *[other] : { extensions }
        }
       *[0] दोनों सीक्वेंस बन चुके हैं, अब { $group_count ->
            [0] { $need_count ->
                [0] कोई भी सेट या सीक्वेंस चलेगा
               *[other] अकेले पत्तों की जोड़ी बनाने के लिए { $needs } का इंतज़ार कीजिए
            }
           *[other] { $extends ->
                [1] फ़ालतू पत्तों की जगह काम के पत्ते लाइए: { extensions }
               *[0] { $group_count ->
                    [1] { $group } को पूरा करने के लिए { examples } चाहिए
                   *[2] { $group } को पूरा करने के लिए { $group_needs } चाहिए, और { $second_group } के लिए { $second_needs }
                }{ $wild_count ->
                    [0] {""}
                   *[other] {" "}({ $wilds } जोकर है)
                }{ gone }{ joker_too }
            }
        }
    }
REASON_CODE_NEEDS_FINISH = { $distance ->
        [0] आपका हाथ पूरा है
       *[other] आप शो से बस एक पत्ता दूर हैं{ $need_count ->
            [0] , पर आपके काम का कोई पत्ता बचा नहीं है
           *[other] { $group_count ->
                [0] { $more ->
                    [0] : { $needs } आते ही डिक्लेयर कीजिए{ gone }
                   *[other] , और कई पत्तों से काम बन सकता है, जैसे { $needs }
                }
               *[other] : { for_example }{ if_drawn }, और { $other } फ़िनिश के लिए बचेगा
            }
        }
    }

## What a discard is to the hand

REASON_CODE_ISOLATED = यह आपके किसी पत्ते से नहीं मिलता
REASON_CODE_LOOSE = आपके किसी ग्रुप को इसकी ज़रूरत नहीं है
loose_rank = { $loose ->
        [1] आपका अकेला फ़ालतू पत्ता है
       *[other] { $equals ->
            [0] आपका सबसे बड़ा फ़ालतू पत्ता है
           *[other] आपके सबसे बड़े फ़ालतू पत्तों में से है
        }
    }
REASON_CODE_HIGHEST_LOOSE = { $isolated ->
        [1] यह किसी पत्ते से नहीं मिलता और { loose_rank }
       *[0] यह { loose_rank }
    }
REASON_CODE_SPARE_COPY = आपके पास एक और { $tile } है और { $pairs ->
        [1] एक ही काफ़ी है
       *[0] यह वाला फ़ालतू है
    }
REASON_CODE_DEAD_PAIR = { $needs } अब नहीं आ सकता और { $group } जोकर के बिना पूरा नहीं होगा
twin = { $group_count ->
        [2] {" "}(आपका दूसरा { $tile } { $second_group } में लगा है)
       *[other] {""}
    }
REASON_CODE_WEAKEST_PAIR = { $pairs ->
        [1] बाक़ी सब पत्ते लग चुके हैं और { $group } की जोड़ी ही तोड़नी पड़ेगी
       *[other] एक जोड़ी तोड़नी ही है, और { $group } आपकी सबसे कमज़ोर { $equals ->
            [0] जोड़ी है
           *[other] जोड़ियों में से है
        }, जिसे पूरा करने { $live ->
            [one] वाला { $live } ही पत्ता बचा है
           *[other] वाले { $live } ही पत्ते बचे हैं
        }
    }{ twin }
REASON_CODE_SPLITS_PAIR = इससे { $group } की जोड़ी टूटती है{ twin }
REASON_CODE_IDLE_PAIR = { $covered ->
        [1] { $needs } आने पर प्योर सीक्वेंस { $group } की जोड़ी के बिना भी बन जाएगा{ twin }
       *[0] { $group_count ->
            [2] आपका दूसरा { $tile } { $second_group } में लगा है, और { $group } की जोड़ी के बिना भी आपके पास काफ़ी ग्रुप हैं
           *[other] आपको चार ही ग्रुप चाहिए, और उतने { $group } की जोड़ी के बिना भी हैं
        }
    }
REASON_CODE_SPARE_PAIR = { $group } की जोड़ी के बिना भी आप शो के उतने ही पास हैं{ twin }
REASON_CODE_SET_PAIR = { $group } से सिर्फ़ सेट बनेगा, जबकि पहले सीक्वेंस चाहिए{ twin }
REASON_CODE_POOR_PAIR = { $points ->
        [0] यह जोड़ी पूरी होना मुश्किल है: जोकर न आए तो इसे { $needs } चाहिए, जो सिर्फ़ { $live } { $live ->
            [one] बचा है
           *[other] बचे हैं
        }
       *[other] { $highest ->
            [1] जो पत्ते अभी नहीं लगे उनमें इससे बड़ा कोई नहीं है, और { $tiles } की
           *[0] { $either ->
                [1] दोनों में से कोई भी फेंक सकते हैं, क्योंकि यह
               *[0] यह
            }
        } जोड़ी { points } की होने से महँगी है{ $narrow ->
            [1] , जबकि वह सिर्फ़ { $needs } या जोकर से पूरी होगी
           *[0] , और कोई और डिक्लेयर करे तो यह नुक़सान आपका होगा
        }
    }
REASON_CODE_NO_ROOM = आपके चार ग्रुप बन चुके हैं और पाँचवें की जगह नहीं है, इसलिए { $group } की जोड़ी की ज़रूरत नहीं है{ twin }
REASON_CODE_TRIMS_MELD = { $group } इसके बिना भी पूरा है{ $counts ->
        [1] , और प्योर सीक्वेंस बनने तक हर पत्ते के पॉइंट्स गिने जाते हैं
       *[0] {""}
    }
so_close = { $close ->
        [1] , इसलिए फ़र्क़ बहुत कम है
       *[0] {""}
    }
REASON_CODE_BETTER_PLACED = इससे { $pure ->
        [1] प्योर सीक्वेंस{" "}
       *[0] {""}
    }{ $tiles } बन तो सकता है, पर { $groups } को तोड़कर{ $for_sequence ->
        [1] , जबकि पहले सीक्वेंस चाहिए
       *[0] { $points ->
            [0] { so_close }
           *[other] , जिससे आपके पॉइंट्स बढ़ते
        }
    }
REASON_CODE_OTHERS_CAN_GO = { $surprise ->
        [1] फ़र्क़ बहुत कम है: चाहें तो इसकी जगह { $any_tile } फेंक दीजिए{ $dearer ->
            [1] , पर उससे पॉइंट्स कम घटेंगे
           *[0] {""}
        }
       *[0] { $any_tile } फेंकना भी उतना ही ठीक है{ $points ->
            [0] { $early ->
                [1] : बाज़ी की शुरुआत में पॉइंट्स से ज़्यादा फ़र्क़ नहीं पड़ता
               *[0] {""}
            }
           *[other] , क्योंकि अभी हारे तो दोनों तरह पूरे { points } लगेंगे
        }
    }

## How a discard differs from another

regrouping = { $regroup ->
        [1] ग्रुप बदलकर{" "}
       *[0] {""}
    }
REASON_CODE_KEEPS_JOKER = { $versus } जोकर है, उसे रखिए
REASON_CODE_THROWS_JOKER = इससे आपका जोकर हाथ से जाता है
REASON_CODE_KEEPS_PURE_SEQUENCE = { $versus } रखिए, वह आपके अकेले प्योर सीक्वेंस { $group } में लगा है
REASON_CODE_LOSES_PURE_SEQUENCE = इससे आपका अकेला प्योर सीक्वेंस { $group } टूट जाता है
REASON_CODE_KEEPS_PURE_DRAW = { $versus } रखिए, { $needs } आने पर { regrouping }{ $group } से प्योर सीक्वेंस बन जाएगा{ as_itself }
REASON_CODE_LOSES_PURE_DRAW = इससे { $group } टूट जाता है, जो { $needs } आने पर आपका प्योर सीक्वेंस बनता
REASON_CODE_KEEPS_MELD = { $versus } रखिए, वह { $group } में लगा है
REASON_CODE_BREAKS_MELD = इससे बना-बनाया { $group } टूट जाता है
REASON_CODE_KEEPS_START = { $versus } रखिए, { drawn } आने पर { $group_count ->
        [2] वह { $second_group } से जुड़ जाएगा
       *[other] { regrouping }{ $group } पूरा हो जाएगा
    }
REASON_CODE_KEEPS_REGROUPING = { $tile_count ->
        [2] { $versus } रखिए, उससे शो का एक { $nearer ->
            [1] रास्ता
           *[0] और रास्ता
        } खुलता है: { if_drawn }, और { $other } फ़िनिश के लिए बचेगा
       *[other] { $versus } रखिए{ $example ->
            [1] { $nearer ->
                [1] , ताकि आप शो के पास बने रहें
               *[0] , क्योंकि उसके रहते ज़्यादा पत्ते आपके काम आएँगे
            }
           *[0] {""}
        }: { if_drawn }
    }
REASON_CODE_POINTS_CAN_WAIT = { $early ->
        [1] बाज़ी अभी शुरू हुई है, इसलिए पॉइंट्स की चिंता छोड़कर { $versus } रखिए
       *[0] { $versus } महँगा है, फिर भी उसे रखिए
    }: { $needs } आए तो वह { regrouping }आपके { $tiles } के साथ लग जाएगा{ $frees ->
        [1] {" "}और एक जोकर ख़ाली हो जाएगा
       *[0] {""}
    }
REASON_CODE_LOSES_START = { $group_count ->
        [2] { $needs } आने पर यह { $second_group } से जुड़ जाता
       *[other] इससे { $group } टूट जाता है, जो { $needs } आने पर पूरा होता
    }
REASON_CODE_STAYS_NEARER = { $versus } रखिए: उसके साथ आप शो से { draws } दूर हैं और उसके बिना { $versus_distance } पत्ते दूर होंगे
REASON_CODE_SETS_BACK = इससे आप शो से { draws } दूर हो जाते हैं, जबकि { $versus } फेंकने पर दूरी { $versus_distance } ही रहती
REASON_CODE_MORE_OUTS = { $versus } रखिए, उसके रहते { $needs } आने पर भी आप ग्रुप बदलकर { $distance ->
        [1] डिक्लेयर कर सकेंगे
       *[other] शो के पास पहुँचेंगे
    }
REASON_CODE_FEWER_OUTS = इसके बिना { $needs } आपके काम का नहीं रहता
REASON_CODE_MORE_PARTNERS = { $versus } रखिए, क्योंकि उसकी जोड़ी { $live } अनदेखे पत्तों से बन सकती है, और { $tile } की { $versus_live } से
REASON_CODE_FEWER_PARTNERS = इसकी जोड़ी { $versus } के मुक़ाबले ज़्यादा पत्तों से बन सकती है
REASON_CODE_FEWER_POINTS = कोई और डिक्लेयर करे तो { $cost ->
        [0] इसमें { points } का नुक़सान होगा, और { $versus } फेंकने पर { $versus_points } का
       *[other] { $tile } के { $cost } पॉइंट्स लगते, जबकि { $versus } के सिर्फ़ { $versus_cost } लगेंगे
    }
REASON_CODE_MORE_POINTS = इससे हाथ में { points } का बोझ रहता है, जबकि { $versus } फेंकने पर { $versus_points } का रहता
REASON_CODE_KEEPS_HIGH_TILE = इससे बड़ा फ़ालतू पत्ता { $versus } हाथ में रह जाता है
REASON_CODE_KEEPS_POINTS_MELD = { $versus } रखना महँगा नहीं है: कोई और डिक्लेयर करे तो ग्रुप बदलकर { new_groups } बनाने पर आपका कुल नुक़सान { points } का होगा
REASON_CODE_SAFER = अगले खिलाड़ी के { $tile } उठाने का ख़तरा { $versus } से कम है
REASON_CODE_SAFE_DISCARD = अगला खिलाड़ी { $tile } पहले छोड़ चुका है, इसलिए यह { $versus } से ज़्यादा सुरक्षित है
REASON_CODE_RISKIER = अगले खिलाड़ी के इसे उठाने का ख़तरा { $versus } से ज़्यादा है
REASON_CODE_HOLDS_BACK = { $versus } रोककर रखिए, अगले खिलाड़ी ने { $tiles } उठाया है और यह उसके काम आ सकता है
REASON_CODE_FEEDS_OPPONENT = अगले खिलाड़ी ने { $tiles } उठाया है और यह पत्ता भी उसके काम आ सकता है

## The open pile

for_now = { $for_now ->
        [1] फ़िलहाल{" "}
       *[0] {""}
    }
REASON_CODE_TAKES_JOKER = यह जोकर है{ $starter ->
        [1] {" "}(किसी का फेंका हुआ नहीं)
       *[0] {""}
    } और { $group_count ->
        [0] किसी भी पत्ते की जगह लग सकता है
       *[other] { for_now }{ $group } को पूरा कर देता है
    }
at_a_cost = { $group_count ->
        [1] {""}
       *[other] { $frees ->
            [1] { $other_groups } से एक पत्ता लें तो{" "}
           *[0] { $other_groups } को तोड़ें तो{" "}
        }
    }
REASON_CODE_MAKES_PURE_SEQUENCE = इससे { $tile_count ->
        [2] जोकर { $other } को उसकी अपनी जगह रखकर{" "}
       *[other] {""}
    }आपका प्योर सीक्वेंस { $group } बन जाता है{ $group_count ->
        [1] {""}
       *[other] , और उसके लिए { $other_groups } को तोड़ना भी ठीक है
    }
REASON_CODE_MAKES_MELD = { as_jokers }{ at_a_cost }इससे { $second ->
        [1] आपका दूसरा सीक्वेंस { $group }
       *[0] { $group } का { $set ->
            [1] सेट
           *[0] सीक्वेंस
        }
    } बन जाता है
REASON_CODE_REGROUPS = { $for_points ->
        [1] { $other } फेंकने के बाद कोई और डिक्लेयर करे तो इसके साथ आप { new_groups } दिखाकर अपना नुक़सान { points } तक घटा सकते हैं
       *[0] इसके साथ ग्रुप बदलकर आप { new_groups } बना सकते हैं{ $second ->
            [1] , जिससे दोनों सीक्वेंस बन जाते हैं
           *[0] {""}
        }
    }
REASON_CODE_EXTENDS_MELD = { $tile_count ->
        [2] जोकर { $other } को ख़ाली जगह में खिसकाएँ तो{" "}
       *[other] {""}
    }यह { $group } में लग जाता है{ $group_count ->
        [2] {" "}और { $second_group } बनता है
       *[other] {""}
    }
REASON_CODE_FREES_JOKER = इससे { $group } का जोकर { $other } ख़ाली हो जाता है{ $group_count ->
        [2] , जो फिर { for_now }{ $second_group } को पूरा कर सकता है
       *[other] { $full ->
            [1] , जिससे आप कोई और ग्रुप बढ़ा सकते हैं
           *[0] , जिसे आप दूसरे ग्रुप में लगा सकते हैं
        }
    }
REASON_CODE_STARTS_MELD = { $group_count ->
        [2] फिर { $needs } आने पर { as_jokers }यह { $second_group } से जुड़ जाएगा
       *[other] { $instead ->
            [1] या फिर{" "}
           *[0] {""}
        }इससे { regrouping }आपके पास { $group } हो जाते हैं, { $pure ->
            [1] जिनसे प्योर सीक्वेंस बन सकता है
           *[0] जो { $needs } आने पर पूरे होंगे
        }
    }
despite = { $group_count ->
        [0] {""}
       *[other] इसमें { $groups } टूटता है, पर{" "}
    }
REASON_CODE_PREPARES_REGROUPING = { $other } फेंकने के बाद आप शो से बस एक पत्ता दूर हैं, क्योंकि { if_drawn }, और { $last } फ़िनिश के लिए बचेगा
REASON_CODE_MELDS_MORE = { despite }तब आपके { $before } की जगह { $after } पत्ते सीक्वेंस और सेट में लग जाते हैं
REASON_CODE_SPARES_JOKER = तब एक जोकर ख़ाली हो जाता है, { $tile_count ->
        [1] जिसे आप दूसरे ग्रुप में लगा सकते हैं
       *[other] जो फिर { for_now }{ $others } को पूरा कर सकता है
    }
REASON_CODE_GETS_NEARER = { despite }इसे लेकर आप शो से { $distance ->
        [1] बस एक पत्ता
       *[other] { $versus_distance } नहीं, { draws }
    } दूर रह जाते हैं
REASON_CODE_TAKES_LOW_TILE = { despite }{ $spare ->
        [1] फ़ालतू वाले{" "}
       *[0] {""}
    }{ $other } की जगह इसे रखने { $regroup ->
        [1] और ग्रुप बदलने{" "}
       *[0] {""}
    }से हाथ का बोझ { $before } से घटकर { $after } { $after ->
        [one] पॉइंट
       *[other] पॉइंट्स
    } रह जाता है
REASON_CODE_THEN_DISCARD = फिर आप { $spare ->
        [1] फ़ालतू वाला { $tile }
       *[0] { $tile }
    } फेंक सकते हैं

## The closed pile

REASON_CODE_LEAVES_WIN = खुला { $tile } उठाकर आप डिक्लेयर कर सकते हैं
REASON_CODE_LEAVES_JOKER = इससे जोकर { $tile } छूट जाता है
REASON_CODE_LEAVES_MELD = इससे { $tile } छूट जाता है, जिससे { $pure ->
        [1] आपका प्योर सीक्वेंस { $group }
       *[0] { as_jokers }{ $group }
    } बनता
REASON_CODE_LEAVES_USEFUL_TILE = इससे { $tile } छूट जाता है, जो आपके लिए { $other } से ज़्यादा काम का है
open = { $taken ->
        [1] यह पत्ता
       *[0] खुला { $tile }
    }
REASON_CODE_OPEN_FITS_NOTHING = { open } आपके किसी ग्रुप में नहीं लगता
REASON_CODE_OPEN_IS_COPY = { open } आपके पास पहले से है, और किसी ग्रुप को दूसरे की ज़रूरत नहीं है
REASON_CODE_OPEN_ONLY_PAIRS = { open } सिर्फ़ { $group }{ $group_count ->
        [2] {" "}या { $second_group }
       *[other] {""}
    } की जोड़ी बनाता है, सीक्वेंस या सेट नहीं
REASON_CODE_OPEN_NOT_PURE = { open } { $group_count ->
        [0] प्योर सीक्वेंस पूरा नहीं करता
       *[other] { $set ->
            [1] सिर्फ़ { $extends ->
                [1] एक सेट को बढ़ाकर { $group }
               *[0] { $group } का सेट
            } बनाता है
           *[0] { as_jokers }{ $group } बनाता है, जो प्योर नहीं है
        }
    }
REASON_CODE_OPEN_ONLY_SET = { open } सिर्फ़ { $group } का सेट बनाता है, जबकि पहले सीक्वेंस चाहिए
REASON_CODE_OPEN_COSTS_GROUP = { $tile_count ->
        [1] { open } रखने के लिए आपको { $groups } को तोड़ना पड़ेगा
       *[other] { $pure ->
            [1] { open } आपके { $others } के साथ प्योर सीक्वेंस तो बनाता है, पर { $groups } को तोड़कर{ so_close }
           *[0] { open } अपने { $others } के साथ लगाने के लिए आपको { $groups } को तोड़ना पड़ेगा{ $second ->
                [1] , जबकि दूसरा सीक्वेंस उसके बिना भी बन सकता है
               *[0] {""}
            }
        }
    }
REASON_CODE_OPEN_EXTENDS_MELD = { open } { $group } को लंबा तो करता है, पर बंद गड्डी से बाक़ी पत्तों का काम बन सकता है
REASON_CODE_OPEN_LEAVES_FEW_OUTS = { open } आपको शो के पास तो लाता है, पर फिर आपके काम { $live ->
        [one] का सिर्फ़ { $live } पत्ता बचता है
       *[other] के सिर्फ़ { $live } पत्ते बचते हैं
    }
REASON_CODE_NO_NEARER = { open } { $group_count ->
        [0] आपको शो के पास नहीं लाता
       *[other] { $joker ->
            [1] जोकर के सहारे ही लगता है, और आपको शो के पास नहीं लाता
           *[0] { $extends ->
                [1] { $group } में लगता तो है
               *[0] लेने से { as_jokers }{ $group } बनता तो है
            }, पर { $distance ->
                [1] उससे आप डिक्लेयर नहीं कर सकते
               *[other] शो तक के सबसे छोटे रास्ते में वह काम नहीं आता
            }
        }
    }
REASON_CODE_DRAW_ODDS = { $distance ->
        [0] आपका हाथ पूरा है और कोई भी पत्ता उठाकर आप डिक्लेयर कर सकते हैं
       *[other] { $few ->
            [1] बंद गड्डी से उम्मीद कम है:{" "}
           *[0] {""}
        }{ $reshuffled ->
            [1] दोबारा फेंटे गए
           *[0] अनदेखे
        } { $unseen } पत्तों में से { $few ->
            [1] सिर्फ़{" "}
           *[0] {""}
        }{ $live } ऐसे हैं जिनसे { $distance ->
            [1] आपका शो हो जाएगा
           *[other] आप शो के पास पहुँचेंगे
        }{ $need_count ->
            [0] {""}
           *[other] , जैसे { $needs }
        }
    }
REASON_CODE_FORBIDDEN_JOKER = { $tile } फेंका हुआ जोकर है और इन नियमों में उसे उठाना मना है

## Drops

REASON_CODE_WEAK_HAND = आपके पास प्योर सीक्वेंस नहीं है और { $jokers ->
        [0] कोई जोकर भी नहीं है
        [1] जोकर सिर्फ़ एक है
       *[other] उसके बिना जोकर ज़्यादा काम नहीं आते
    }
REASON_CODE_FAIR_HAND = { $sequences ->
        [1] आपका प्योर सीक्वेंस बन चुका है
       *[other] आपके दोनों सीक्वेंस बन चुके हैं
    }
REASON_CODE_SLOW_HAND = { $taken ->
        [1] उसे उठाकर भी
       *[0] अभी
    } आप शो से { draws } दूर हैं, और हाथ में { points } का बोझ है
REASON_CODE_RIVALS_STAYED = { $stayed ->
        [0] अभी { $players } और खिलाड़ी खेल में हैं, और उनमें से कोई आपसे पहले डिक्लेयर कर सकता है
        [1] { $players ->
            [1] सामने वाले
           *[other] एक खिलाड़ी
        } ने ड्रॉप नहीं किया, यानी उसका हाथ शायद ख़राब नहीं है
       *[other] { $stayed } खिलाड़ियों ने ड्रॉप नहीं किया, यानी उनके हाथ शायद ख़राब नहीं हैं
    }
play_on = { $play_on ->
        [1] ड्रॉप मत कीजिए:{" "}
       *[0] {""}
    }
playing_on = { $objective ->
        [2] औसतन लगभग { $penalty } का
        [3] जीत का मौक़ा { $win_percent }% है
       *[other] { $cost ->
            [0] औसतन कोई नुक़सान नहीं है
           *[other] औसतन लगभग { $cost } का
        }
    }
close_call = { $play_on ->
        [1] खेलते रहिए, पर फ़र्क़ बहुत कम है
       *[0] ड्रॉप करने और खेलने में फ़र्क़ बहुत कम है
    }
REASON_CODE_DROP_PRICE = { $even ->
        [1] { close_call }: ड्रॉप में { points } का नुक़सान है, और खेलते रहने पर भी लगभग उतना ही
       *[0] { $close ->
            [1] { close_call }:{" "}
           *[0] { play_on }
        }ड्रॉप में { points } का नुक़सान है, और खेलते रहने पर { playing_on }
    }
REASON_CODE_DROP_IN_MATCH = { play_on }{ $room ->
        [0] मैच
       *[other] आप लिमिट से { $room } पॉइंट्स दूर हैं, और पूल
    } जीतने का मौक़ा { $points } देकर ड्रॉप करने पर { $drop_percent }% है, जबकि खेलते रहने पर { $play_percent }% है
REASON_CODE_DROP_ELIMINATES = { $unsure ->
        [1] अगर यह आपकी पहली बारी नहीं है, तो{" "}
       *[0] {""}
    }ड्रॉप करने से आपका स्कोर { $total } हो जाएगा, और { $limit } पर आप पूल से बाहर हो जाते हैं
REASON_CODE_DROP_WITHIN_MARGIN = इस टेबल पर ड्रॉप तभी करते हैं जब वह खेलने से { $margin } पॉइंट बेहतर हो, और अभी ऐसा नहीं है
