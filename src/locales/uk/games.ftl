hangman-title = Шибениця
mastermind-title = Mastermind
option-private = Не показувати гру в каналі: її бачиш лише ти

mode-daily = Гра дня
mode-practice = Тренування
mode-channel = Спільний раунд
mode-host = Раунд із ведучим
mode-dated = { $mode } { $date }
game-solo = Одиночна гра
game-private = Приватна гра

board-owner =
    { $players ->
        [others] Веде { $name }
        [everyone] Організатор: { $name }
       *[owner] { $name }
    }
board-outdated = { $game }: гра триває в новішому повідомленні.
board-resumed = Цю гру вже було розпочато. Грай далі або здайся, щоб почати іншу.
board-streak =
    🔥 Серія: **{ $current } { $current ->
        [one] день
        [few] дні
        [many] днів
       *[other] днів
    }** (рекорд: { $best })
guesses-left =
    Ще { $guesses } { $guesses ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроб
    }
ended-by-date = Дата цієї гри дня минула.
ended-round = Раунд завершено.
ended-before-move = Гру завершено до першого ходу, тож вона не зараховується.
ended-gave-up = Гру завершено достроково.

unranked-practice = Поза рейтингом: це тренування.
unranked-channel = Поза рейтингом: це спільний раунд.
unranked-host = Поза рейтингом: це раунд із ведучим.
unranked-hint = Поза рейтингом: використано підказку.
unranked-level = Поза рейтингом: зараховується лише класичний рівень.
unranked-length = Поза рейтингом: довжину задано.

button-hint = Підказка
button-give-up = Здатися
button-end-round = Завершити раунд
button-restart = Здатися, почати: { $level }
button-again = Грати ще
button-share = Поділитися
button-play = Грати: { $game }
button-play-daily = Зіграти в гру дня
button-start-own = Почати свою
button-start-new = Почати нову гру
button-cancel = Скасувати

confirm-give-up = Здатися? Це зарахується як поразка.
confirm-give-up-unplayed = Здатися? Ще не було жодного ходу, тож ця гра не зарахується.
confirm-give-up-daily = Здатися? Удруге сьогодні зіграти не вийде, а серія обірветься.
confirm-give-up-yes = Так, здатися
confirm-end-round =
    { $secret ->
        [code] Завершити раунд для всіх і показати код?
       *[word] Завершити раунд для всіх і показати слово?
    }
confirm-end-round-yes = Так, завершити
confirm-hint = Узяти підказку? Тоді ця гра не піде ні в рейтинг, ні в серію.
confirm-hint-unranked = Узяти підказку?
confirm-hint-yes = Так, узяти підказку
confirm-no = Грати далі
confirm-round-goes-on = Раунд триває.

route-round-began = Після твого останнього ходу в цьому каналі почався раунд.
route-game-over = Твоя остання гра вже завершилася.
route-round-open = Тут уже триває раунд. Свій можна провести, коли він завершиться.
route-other-options = Відкрита гра не відповідає вказаним параметрам. Іншу можна почати, коли ця завершиться.
route-round-won = У цьому раунді вже є переможець: { $winner }.
route-round-over = Цей раунд щойно завершився.
route-date-passed = Твоя гра дня завершилася: її дата минула.
route-which = Хід не зроблено. Для якої це гри?
route-which-guess = Хід «{ $guess }» не зроблено. Для якої він гри?
route-free = Хід не зроблено, і ти нічого не втрачаєш.
double-click = Це схоже на подвійне натискання, тож у новій задачі хід не зараховано. Натисни ще раз, щоб його зробити.

secret-daily = Це відповідь до сьогоднішньої гри дня, у яку інші ще грають. Її не зараховано й не показано. Щоб спробувати її у власній грі, почни гру з private:true.
secret-hosted =
    { $secret ->
        [code] Це код, який ти загадуєш іншим, тож його не зараховано й не показано.
       *[word] Це слово, яке ти загадуєш іншим, тож його не зараховано й не показано.
    }
secret-private = Це відповідь до твоєї останньої приватної гри. Її не зараховано й не показано. Щоб спробувати її в іншій грі, спершу почни ту гру.

game-gone = Ця гра більше не зберігається. Почни іншу: { $start }.
game-none-open = У тебе тут немає розпочатої гри «{ $game }». Почни її: { $start }.
game-not-yours = Це чужа гра, але ти можеш почати свою.
daily-needs-server = Гра дня доступна на серверах, куди додано Labmate. Тут можна грати самостійно.
daily-second-try = Твою сьогоднішню гру дня «{ $game }» вже зіграно. Наступна — через { $wait }.
minutes =
    { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
        [many] хвилин
       *[other] хвилин
    }
hours =
    { $hours } { $hours ->
        [one] годину
        [few] години
        [many] годин
       *[other] годин
    }
share-unfinished = Поділитися можна лише завершеною грою дня.
share-again = Цей результат уже опубліковано.
round-needs-server = Спільний раунд доступний на серверах, куди додано Labmate. Тут можна грати самостійно.
round-cannot-be-private = Спільний раунд — для всіх, тож він не може бути приватним.
round-not-idle =
    Зараз завершити цей раунд може лише той, хто його почав, або модератор. Будь-хто зможе, якщо спроб не буде ще { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
        [many] хвилин
       *[other] хвилин
    }.
round-wait-your-turn =
    Хід не зроблено. Після двох хибних спроб поспіль дочекайся чужої спроби або зачекай ще { $seconds } { $seconds ->
        [one] секунду
        [few] секунди
        [many] секунд
       *[other] секунд
    }.
host-cannot-guess =
    { $secret ->
        [code] Цей код загадуєш ти, тож відгадують інші.
       *[word] Це слово загадуєш ти, тож відгадують інші.
    }
host-round-over = Цей раунд завершено. Проведи інший: /hangman mode:host.
host-offer = Тут немає відкритого раунду, тож «{ $word }» не зараховано й не показано. Хочеш провести раунд із цим словом?
host-offer-yes = Загадати це слово
hangman-daily-is-fixed = Гра дня однакова для всіх. Не вказуй складність і довжину.
