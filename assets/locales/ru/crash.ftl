crash-reported =
    Извините, в игре Mr. Mover произошёл сбой. Отчёт лежит здесь:
    { $path }
crash-unreported = Извините, в игре Mr. Mover произошёл сбой, и отчёт записать не удалось: { $error }
