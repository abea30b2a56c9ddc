privacy-command = Tus datos, en todos los servidores
privacy-command-export = Recibe en un archivo todo lo que Labmate guarda sobre ti
privacy-command-hide = Sal de las clasificaciones y mantén tus estadísticas en privado
privacy-command-show = Vuelve a aparecer en las clasificaciones
privacy-command-delete = Borra tus partidas, puntuaciones y rachas
privacy-help = Exporta (`export`) o borra (`delete`) tus datos, y ocúltate (`hide`) o aparece (`show`) en las clasificaciones.

privacy-hidden = Ya no apareces en ninguna clasificación, y solo tú puedes ver tus estadísticas. /privacy show lo deshace.
privacy-shown = Vuelves a aparecer en las clasificaciones, con todos tus resultados.

privacy-export-title = Tus datos
privacy-export =
    { $games ->
        [one] Esto es todo lo que guardo sobre ti, en todos los servidores: { $games } partida.
       *[other] Esto es todo lo que guardo sobre ti, en todos los servidores: { $games } partidas.
    }
privacy-export-note = No se incluyen las respuestas secretas de las partidas abiertas.

privacy-delete-title = ¿Borrar todos tus datos?
privacy-delete-question =
    Tus partidas, puntuaciones y rachas se borran para siempre, en todos los servidores, y tu nombre desaparece de las rondas del canal. Si hay una ronda abierta con tu palabra, termina. También se borran las notas de tus tareas, tus propios mazos y lo que has estudiado.

    Si jugaste el reto diario de hoy, queda constancia de ello hasta que pase la fecha. También queda una marca de cada prueba de un desafío abierto, hasta que termine.
privacy-delete-yes = Borrar mis datos
privacy-kept = No se borró nada.
privacy-deleted =
    { $hidden ->
        [true] Se borraron tus datos en todos los servidores. Sigues sin aparecer en las clasificaciones; /privacy show quita también ese ajuste.
       *[false] Se borraron tus datos en todos los servidores.
    }
