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
    Se borran para siempre, en todos los servidores, tus partidas, puntuaciones, rachas, notas de tareas, mazos propios y progreso de estudio. Tu nombre desaparece de las rondas del canal, y termina cualquier ronda de la que seas anfitrión.

    Si jugaste el reto diario de hoy o problemas de un desafío abierto, guardo constancia de que los jugaste hasta que terminen.
privacy-delete-yes = Borrar mis datos
privacy-kept = No se borró nada.
privacy-deleted =
    { $hidden ->
        [true] Se borraron tus datos en todos los servidores. Sigues sin aparecer en las clasificaciones; /privacy show quita también ese ajuste.
       *[false] Se borraron tus datos en todos los servidores.
    }
