import sys


def build_maze(rows, cols, walls):
    return (wall for wall in walls if wall[1] < cols or wall[1] - wall[0] == cols)


def main():
    length = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    print(*build_maze(1, length, [(a, a + 1) for a in range(length - 1)]))


if __name__ == "__main__":
    main()
