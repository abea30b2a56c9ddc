sequences-file = файлу
sequences-markers-file-subject = Файл маркерів
sequences-markers-file = файлу маркерів
sequences-protein-box-subject = Поле «Білок»
sequences-protein-box = поля «Білок»
sequences-marker-list-subject = Список маркерів
sequences-marker-list = списку маркерів

sequences-no-protein = У вмісті { $source } немає білка, лише коментарі.
sequences-no-markers = Маркерів немає. Вкажи їх по одному в рядку або у форматі FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] Є білок, але немає маркерів. Запиши їх після нього, кожен під власним заголовком, або надай окремо.
       *[false] Є білок, але немає маркерів. Запиши їх після нього, по одному в рядку, або надай окремо.
    }
sequences-only-proteins = У вмісті { $source } лише білки, тож надай маркери окремо: текстом у параметрі marker або файлом у параметрі markers.
sequences-patterns-as-proteins = У вмісті { $source } є шаблони PROSITE, але немає білка. Передай їх у параметрі markers, а білки — у file.
sequences-workbook-as-proteins = { $subject } — це книга Excel без стовпця з повними білками. Якщо в ній маркери, передай її в параметрі markers.
sequences-entry-cut =
    Запис у рядку { $line } { $source } обірвано: є лише { NUMBER($found) } з { NUMBER($stated) } { $stated ->
        [one] літери
        [few] літер
        [many] літер
       *[other] літер
    }. Завантаж або скопіюй його ще раз, аж до кінцевих //.
sequences-pattern-cut = Шаблон у рядку { $line } { $source } обірвано: немає кінцевої крапки. Завантаж або скопіюй його ще раз.
sequences-only-profiles = У вмісті { $source } лише профілі, яких Labmate не вміє шукати. Візьми записи з позначкою PATTERN.
sequences-no-column = Жоден стовпець { $source } не містить маркерів. Запиши їх в один стовпець під заголовком "sequence".
sequences-which-column = Маркери можуть бути в кожному зі стовпців { AND($columns) } { $source }. Дай потрібному заголовок "sequence", а іншим — наприклад, "name" чи "note".
sequences-cell-is-date = У рядку { $line } { $source } замість маркера стоїть дата { $text }. Задай клітинці текстовий формат і введи маркер ще раз.
sequences-cell-without-value = У рядку { $line } { $source } замість маркера стоїть «{ $text }».
sequences-two-readings = У рядку { $line } { $source } є «{ $text }», що можна прочитати як { OR($readings) }. Напиши те, що маєш на увазі.
sequences-unknown-residue = У рядку { $line } { $source } у «{ $text }» є «{ $word }», що не читається ні як залишок, ні як кінцева група. Пиши по одній літері на залишок, а X — для залишку без власної літери.
sequences-unknown-base = Рядок { $line } { $source } містить «{ $word }» у «{ $text }», що не читається ні як основи, ні як мітка на кінці. Пиши одну літеру для кожної основи, N для тієї, що не має своєї, а решту прибери.
sequences-motif-not-fixed = У рядку { $line } { $source } є «{ $text }» — мотив без сталої форми. Задай кожному повтору межі, як-от .{ "{0,20}" }, а кожен варіант запиши в окремому рядку.
sequences-line-missing = Рядок { $line } { $source } має номер { $number }, а мав би { DIGITS($expected) }. Скопіюй усі пронумеровані рядки, починаючи з 1.
sequences-three-letter-codes = У рядку { $line } { $source } трилітерні коди. Пиши по одній літері на залишок, як-от AG замість Ala-Gly.
sequences-bad-pattern = У рядку { $line } { $source } є «{ $text }», а це не літери й не шаблон. Шаблон має вигляд на зразок C-x(2,4)-[DE]-{ "{P}" }-H і охоплює щонайменше один залишок.
sequences-stray-character = У рядку { $line } { $source } у «{ $text }» є { $character }. { $advice }

sequences-character = «{ $character }»
sequences-character-number = символ { $number }
sequences-character-space = пробіл
sequences-character-tab = табуляція
sequences-character-quote = лапки

sequences-advice-error-value = Якщо це залишила електронна таблиця замість значення, виправ або видали рядок.
sequences-advice-table = Таблицю маркерів передай у параметрі markers. У таблиці білків має бути стовпець із повними послідовностями.
sequences-advice-save-as-fasta = Якщо це вирівнювання або FASTQ, збережи його як FASTA.
sequences-advice-name = Пиши по одному маркеру в рядку, а назву — перед двокрапкою, як-от Spiff: TECQ.
sequences-advice-header-line = Заголовок FASTA має починатися з нового рядка.
sequences-advice-add-header = Постав вище рядок на зразок >name, і пробіли не враховуватимуться.
sequences-advice-spaces = Якщо це кілька послідовностей, запиши кожну в окремому рядку. Якщо одна — прибери пробіли.
sequences-advice-end-groups = Запиши лише залишки пептиду, без кінцевих груп.
sequences-advice-repeats = Повтори в шаблоні пишуть у дужках, як-от C-x(2)-C.
sequences-advice-letters = У рядку має бути одна послідовність, лише з літер; перед назвою чи коментарем став #.

sequences-name-too-long = У рядку { $line } { $source } назва перевищує ліміт символів ({ NUMBER($limit) }).
sequences-marker-too-long =
    У рядку { $line } { $source } маркер із { NUMBER($letters) } { $letters ->
        [one] літери
        [few] літер
        [many] літер
       *[other] літер
    }; ліміт — { NUMBER($limit) }.
sequences-marker-far-too-long = У рядку { $line } { $source } маркер має забагато літер; ліміт — { NUMBER($limit) }.
sequences-too-many-proteins = Білків більше за ліміт ({ NUMBER($limit) }). Надсилай менше за раз.
sequences-too-many-markers = Маркерів більше за ліміт ({ NUMBER($limit) }). Надсилай менше за раз.
sequences-too-much-work =
    Цей пошук завеликий. Ліміт добутку «залишки × літери всіх маркерів» — { NUMBER($limit) }. Тут щонайменше { $residues } { $residues ->
        [one] залишок
        [few] залишки
        [many] залишків
       *[other] залишків
    }, і на маркері { $marker } ліміт перевищено. Надсилай менше за раз.
sequences-proteome-over-limit = { $limit } { $advice }

sequences-gaps-dropped = Пропуски вирівнювання (- і .) вилучено, і в позиціях їх не враховано.
sequences-read-as =
    { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } { $source } прочитано як { $format }.
sequences-comments =
    { $count ->
        [1] Рядок { $line } { $source } — коментар, його пропущено.
       *[other] Рядки { $source } з коментарями пропущено (усього { $count }). Перший — рядок { $line }.
    }
sequences-opening-skipped = Те, що стоїть перед першим записом, у рядку { $line } { $source }, пропущено.
sequences-entry-length =
    { $count ->
        [1] Для запису в рядку { $line } { $source } заявлено довжину { NUMBER($stated) }, а насправді літер { NUMBER($found) }.
       *[other] Довжина деяких записів (усього { $count }) не така, як заявлено. Для першого, у рядку { $line } { $source }, заявлено { NUMBER($stated) }, а насправді літер { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [1] Запис у рядку { $line } { $source } не має послідовності. Завантаж його повністю або як FASTA.
       *[other] Деякі записи (усього { $count }) не мають послідовності. Перший — у рядку { $line } { $source }. Завантаж їх повністю або як FASTA.
    }
sequences-row-short =
    { $count ->
        [1] Послідовність у рядку { $line } { $source } коротша за решту вирівнювання, тож файл може бути обірваний.
       *[other] Деякі послідовності (усього { $count }) коротші за решту вирівнювання, тож файл може бути обірваний. Перша — у рядку { $line } { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [1] Рядок { $line } { $source }, «{ $text }», стоїть там, де в PIR має бути назва, але його прочитано як залишки.
       *[other] У деяких записах (усього { $count }) на місці назви PIR стоять залишки, і їх прочитано як залишки. Перший — у рядку { $line } { $source }: «{ $text }».
    }
sequences-pir-punctuation =
    { $count ->
        [1] Знаки ( ) , = і / вилучено із запису в рядку { $line } { $source }.
       *[other] Знаки ( ) , = і / вилучено з деяких записів (усього { $count }). Перший — у рядку { $line } { $source }.
    }
sequences-profiles-skipped =
    У вмісті { $source } пропущено { $count } { $count ->
        [one] профіль
        [few] профілі
        [many] профілів
       *[other] профілів
    }: шукати можна лише шаблони.
sequences-not-prosite =
    { $count ->
        [1] Рядок { $line } { $source } не належить до запису PROSITE, його пропущено.
       *[other] Рядки { $source }, що не належать до записів PROSITE, пропущено (усього { $count }). Перший — рядок { $line }.
    }
sequences-lines-joined =
    { NUMBER($count) } { $count ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    } без заголовка об’єднано в один білок, починаючи з рядка { $line } { $source }.
sequences-under-ruler = Рядки { $line }–{ $last } { $source } прочитано без лінійки як одну послідовність довжиною { $length }.
sequences-some-lines-joined = Рядки без заголовка, схожі на перенесені, об’єднано із сусідніми (усього { NUMBER($count) }). Перший — рядок { $line } { $source }.
sequences-lines-apart =
    { $count ->
        [1] Рядок { $line } { $source } не схожий на перенесений, тож його прочитано як окремий білок. Щоб об’єднати рядки, постав над ними рядок на зразок >name.
       *[other] Деякі рядки { $source } (усього { $count }) не схожі на перенесені, тож кожен прочитано як окремий білок. Щоб об’єднати їх, постав над ними рядок на зразок >name.
    }
sequences-first-line-empty = Рядок 1 порожній, а саме в рядку 1 має бути білок. Якщо це просто відступ, видали його.
sequences-maybe-proteome = Схоже на набір білків без маркерів: перший прочитано як білок, а решту — як маркери. Щоб шукати в усіх, надай маркери окремо.
sequences-maybe-wrapped = Схоже на один білок, перенесений на кілька рядків, але як білок прочитано лише перший рядок, а решту — як маркери. Запиши його в один рядок або надай маркери окремо.
sequences-maybe-title = Рядок { $line } { $source }, «{ $text }», прочитано як білок. Якщо це назва, постав перед нею #.
sequences-maybe-heading = Рядок { $line } { $source }, «{ $text }», прочитано як маркер. Якщо це заголовок чи примітка, постав на початку #.
sequences-maybe-three-letter-codes = Рядок { $line } { $source }, «{ $text }», прочитано по одному залишку на літеру. Якщо це трилітерні коди, запиши їх на зразок Ala-Gly.
sequences-maybe-dna = Схоже на ДНК або РНК. Порівняння виконано літера за літерою, без трансляції та в одному ланцюзі. Для обох ланцюгів і кодів IUPAC скористайся параметром dna.
sequences-maybe-protein = Схоже на білок, але пошук виконано як у ДНК. Якщо це білок, прибери параметр dna.
sequences-marker-maybe-dna = Послідовність { DIGITS($marker) } схожа на ДНК або РНК. Її порівняно літера за літерою, без трансляції та в одному ланцюзі.
sequences-protein-empty = Білок порожній.
sequences-proteins-empty =
    { $count } { $count ->
        [one] білок не має
        [few] білки не мають
        [many] білків не мають
       *[other] білків не мають
    } залишків.
sequences-name-repeated = Кілька білків мають назву { $name }.
sequences-marker-empty = Послідовність { DIGITS($marker) } порожня, тож має 0 помилок у позиції 0.
sequences-x-is-plain = У послідовності { DIGITS($marker) } X — звичайна літера. Щоб вона означала будь-який залишок, запиши шаблон { $pattern }

sequences-modifications-removed =
    Модифікації прибрано з { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-flanks-removed =
    Фланкувальні залишки прибрано з { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-charges-removed =
    Заряд прибрано з { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-end-groups-removed =
    Кінцеві групи прибрано з { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-three-letter-read =
    { $count } { $count ->
        [one] маркер
        [few] маркери
        [many] маркерів
       *[other] маркерів
    } записано трилітерними кодами{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-motifs-read =
    { $count } { $count ->
        [one] мотив перетворено на шаблон
        [few] мотиви перетворено на шаблони
        [many] мотивів перетворено на шаблони
       *[other] мотивів перетворено на шаблони
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-oligo-marks-removed =
    Пробіли, позначення кінців чи мітки прибрано з { $count } { $count ->
        [one] маркера
        [few] маркерів
        [many] маркерів
       *[other] маркерів
    }{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-oligos-reversed =
    { $count } { $count ->
        [one] маркер записано від 3′ до 5′, тож його
        [few] маркери записано від 3′ до 5′, тож їх
        [many] маркерів записано від 3′ до 5′, тож їх
       *[other] маркерів записано від 3′ до 5′, тож їх
    } розвернуто{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-read-like-the-rest =
    { $count } { $count ->
        [one] маркер читається
        [few] маркери читаються
        [many] маркерів читаються
       *[other] маркерів читаються
    } двояко, тож варіант обрано за рештою списку{ $count ->
        [1] :
       *[other] . Перший випадок:
    } у рядку { $line } { $source } «{ $text }» прочитано як { $reading }
sequences-usual-reading =
    { $count ->
        [1] Рядок { $line } { $source }, «{ $text }», читається двояко, і його прочитано як { $reading }. Для іншого варіанта напиши { OR($others) }
       *[other] Деякі маркери (усього { $count }) читаються двояко. Перший, «{ $text }» у рядку { $line } { $source }, прочитано як { $reading }. Для іншого варіанта напиши { OR($others) }
    }
sequences-labels =
    { $count ->
        [1] Позначку «{ $text }» прибрано з рядка { $line } { $source }.
       *[other] Позначки прибрано з деяких рядків { $source } (усього { $count }). Перша — «{ $text }» у рядку { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [1] Рядок { $line } { $source } продовжує шаблон вище, тож їх об’єднано.
       *[other] Деякі рядки { $source } (усього { $count }) продовжують шаблон вище, тож їх приєднано до нього. Перший — рядок { $line }.
    }

sequences-column = Маркери взято зі стовпця { $sequence } { $source }.
sequences-columns = Маркери взято зі стовпця { $sequence } { $source }, а їхні назви — зі стовпця { $name }.
sequences-protein-column = Білки взято зі стовпця { $sequence } { $source }.
sequences-rows-above-header =
    { $count ->
        [1] Рядок { $line } { $source } стоїть над заголовком, його пропущено.
       *[other] Рядки { $source } над заголовком пропущено (усього { $count }). Перший — рядок { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [1] Рядок { $line } { $source } не містить маркера, його пропущено.
       *[other] Рядки { $source } без маркера пропущено (усього { $count }). Перший — рядок { $line }.
    }
sequences-header-repeated =
    { $count ->
        [1] Рядок { $line } { $source } повторює заголовок, його пропущено.
       *[other] Рядки { $source }, що повторюють заголовок, пропущено (усього { $count }). Перший — рядок { $line }.
    }
sequences-rows-left-out =
    Пропущено { $count } { $count ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    } { $source }: не вдалося прочитати.
