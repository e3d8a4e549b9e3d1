puzzle-title = Новая задача
puzzle-maze-title = Новый лабиринт
puzzle-promise = У каждой задачи есть решение и код для друзей.
puzzle-game = Игра
puzzle-difficulty = Сложность
puzzle-size = Размер
puzzle-walls = Стены
puzzle-seed = Сид
puzzle-seed-blank = Случайный
puzzle-code = Или код от друга
puzzle-code-blank = Введите или вставьте
puzzle-play = Играть
puzzle-daily = Заказ дня
puzzle-cancel = Отмена
puzzle-bad-seed = сид должен быть целым числом от 0 до { $most }
puzzle-grade =
    { $difficulty ->
        [0] По размеру и стенам
        [1] 1 · Разминка
        [2] 2 · Легко
        [3] 3 · Средне
        [4] 4 · Трудно
       *[5] 5 · Зверски
    }
