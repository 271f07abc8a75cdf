// Counts up to two solutions of the clauses on standard input with CaDiCaL, and prints the count and the
// median time in milliseconds. Only `solve` is timed: not the start, the reading or the adding of clauses.
#include <algorithm>
#include <cadical.hpp>
#include <chrono>
#include <iostream>
#include <vector>

const int SATISFIABLE = 10;
const int REPEATS = 3;

int main() {
  int placements, clauses;
  std::cin >> placements >> clauses;
  std::vector<int> literals;
  for (int literal; std::cin >> literal;) literals.push_back(literal);

  int solutions = 0;
  std::vector<double> times;
  for (int repeat = 0; repeat < REPEATS; repeat++) {
    CaDiCaL::Solver solver;
    solver.set("quiet", 1);
    for (int literal : literals) solver.add(literal);
    std::chrono::duration<double, std::milli> spent{};
    for (solutions = 0; solutions < 2; solutions++) {
      auto start = std::chrono::steady_clock::now();
      int result = solver.solve();
      spent += std::chrono::steady_clock::now() - start;
      if (result != SATISFIABLE) break;

      std::vector<int> laid;
      for (int variable = 1; variable <= placements; variable++) {
        if (solver.val(variable) > 0) laid.push_back(variable);
      }
      for (int variable : laid) solver.add(-variable);
      solver.add(0);
    }
    times.push_back(spent.count());
  }
  std::sort(times.begin(), times.end());
  std::cout << "{\"solutions\":" << solutions << ",\"ms\":" << times[REPEATS / 2] << "}\n";
}
