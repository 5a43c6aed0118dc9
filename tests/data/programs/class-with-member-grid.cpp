#include <iostream>
#include <vector>

struct Point {
    int row;
    int col;
};

class Maze {
public:
    Maze(int rows, int cols, Point goal)
        : cells_(rows, std::vector<int>(cols)), goal_(goal) {}

    void read(std::istream& in) {
        for (auto& line : cells_)
            for (int& cell : line) in >> cell;
    }

    bool walk(Point p) {
        if (cells_[p.row][p.col] != 0) return false;
        cells_[p.row][p.col] = 2;
        if (p.row == goal_.row && p.col == goal_.col) return true;
        if (walk({p.row + 1, p.col})) return true;
        if (walk({p.row, p.col + 1})) return true;
        if (walk({p.row - 1, p.col})) return true;
        if (walk({p.row, p.col - 1})) return true;
        cells_[p.row][p.col] = 3;
        return false;
    }

    void print() const {
        for (const auto& line : cells_)
            for (std::size_t j = 0; j < line.size(); ++j)
                std::cout << line[j] << (j + 1 < line.size() ? ' ' : '\n');
    }

private:
    std::vector<std::vector<int>> cells_;
    Point goal_;
};

int main() {
    int rows, cols;
    Point start, goal;
    std::cin >> rows >> cols >> start.row >> start.col >> goal.row >> goal.col;
    Maze maze(rows, cols, goal);
    maze.read(std::cin);
    maze.walk(start);
    maze.print();
}
