#include "app/cli/command_line.hpp"

int main(int count, char** words) {
    return vl::runCommandLine(count, words);
}
