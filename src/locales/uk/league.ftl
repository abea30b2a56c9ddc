## The weekly league

league-title = Тижнева ліга
league-column = Очки
league-rule =
    Перемога в грі дня { $daily }, у раунді { $round }, наодинці { $solo }. Перегони чи дуель { $contest }.
    Менше помилок — більше очок. Раунди з ведучим не дають нічого.
    Щонайбільше { $limit } на день, плюс ігри дня. Щопонеділка все спочатку.
league-ends = Цей тиждень закінчиться { $when }.
league-dates = З { $first } по { $last }
league-empty = Очок ще ні в кого немає. Найбільше дає гра дня:
league-was-empty = Того тижня ніхто не здобув очок.
league-earlier = Тиждень раніше
league-later = Тиждень пізніше
league-play = Ігри дня
league-is-weekly = Ліга рахує всі ігри, тиждень за тижнем. Прибери гру й період або обери рейтинг за перемогами (wins).
league-champions =
    { $shared ->
        [true] 👑 Чемпіони тижня: **{ AND($names) }** · очки: { $points }
       *[false] 👑 Чемпіон тижня: **{ AND($names) }** · очки: { $points }
    }
league-earned =
    { $points ->
        [one] 🏆 **+{ $points } очко ліги** · { $total } за тиждень
        [few] 🏆 **+{ $points } очки ліги** · { $total } за тиждень
        [many] 🏆 **+{ $points } очок ліги** · { $total } за тиждень
       *[other] 🏆 **+{ $points } очки ліги** · { $total } за тиждень
    }
league-earned-round = 🏆 Очки ліги: { $earners }
league-earned-hosted = Раунди з ведучим не дають очок ліги.
league-earned-hidden = Тебе приховано, тож цієї перемоги немає в рейтингах. Це змінює `/privacy show`.
league-limit = Межа — { $limit } на день, плюс ігри дня.
leaderboard-overview = Найкращі в кожній грі
leaderboard-hidden = Тебе приховано, тож тебе немає в жодному рейтингу. Це змінює `/privacy show`.
leaderboard-new-term = { $date } почався новий семестр. Раніші ігри тут не враховуються.

## /daily, and mentions in the daily post

daily-command = Сьогоднішні ігри дня, твоя серія та лідери
daily-help = Сьогоднішні ігри дня, однакові для всього сервера, з твоєю серією та лідерами.
today-state =
    { $state ->
        [open] ▶️ Гру розпочато. Заверши її сьогодні.
        [won] ✅ Розгадано.
        [lost] ❌ Твою сьогоднішню спробу використано.
       *[new] 🆕 Чекає на тебе.
    }
today-no-streak = Виграй, щоб почати серію.
today-no-leader = Лідера ще немає.
today-no-server-streak = Виграй гру дня, щоб почати серію сервера.
today-next = Нові ігри { $when }.
daily-server-streak =
    { $days ->
        [one] 📅 Серія сервера: **{ $days } день**
        [few] 📅 Серія сервера: **{ $days } дні**
        [many] 📅 Серія сервера: **{ $days } днів**
       *[other] 📅 Серія сервера: **{ $days } дні**
    }
daily-mention-button = Згадувати мене: так/ні
daily-mention =
    { $state ->
        [off] Я більше не згадуватиму тебе в підсумках дня. Натисни кнопку ще раз, щоб увімкнути згадки.
        [hidden] Тебе приховано, тож я згадуватиму тебе в підсумках дня лише після /privacy show. Натисни кнопку ще раз, щоб вимкнути це.
        [unposted] Підсумки дня тут вимкнено. Я згадуватиму тебе, якщо їх увімкнуть. Натисни кнопку ще раз, щоб вимкнути це.
       *[on] Я згадуватиму тебе щоразу в підсумках дня. Натисни кнопку ще раз, щоб вимкнути це.
    }
