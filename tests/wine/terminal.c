// Runs a command as a Windows terminal runs a program that has no console: detached from its own.
// Wine's cmd hands its console down, and would show the text whatever the program did.
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (argc != 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &child))
        return 1;
    return WaitForSingleObject(child.hProcess, INFINITE);
}
