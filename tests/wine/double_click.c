// Starts the game as Explorer does, with no console, and checks what only Windows can see.
#include <stdio.h>
#include <windows.h>

// Only there to end a failing test.
#define PATIENCE_MS 120000

static PROCESS_INFORMATION game;

static int fail(const char *why) {
    TerminateProcess(game.hProcess, 1);
    fprintf(stderr, "%s\n", why);
    return 1;
}

int main(int argc, char **argv) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    FreeConsole();
    if (argc != 2 || !CreateProcessA(argv[1], NULL, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &game))
        return fail("the game did not start");

    HWND window;
    ULONGLONG deadline = GetTickCount64() + PATIENCE_MS;
    // It is shown only after miniquad has begun to accept drops.
    while (!(window = FindWindowA(NULL, "Wraparound")) || !IsWindowVisible(window) ||
           GetWindowLongA(window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES) {
        if (GetTickCount64() > deadline)
            return fail(window ? "the window accepts drops, and a folder would abort it" : "no window");
        Sleep(50);
    }
    if (AttachConsole(game.dwProcessId))
        return fail("the game has opened a console");

    DWORD status;
    PostMessageA(window, WM_SYSCOMMAND, SC_CLOSE, 0);
    WaitForSingleObject(game.hProcess, PATIENCE_MS);
    GetExitCodeProcess(game.hProcess, &status);
    return status == 0 ? 0 : fail("the game did not close cleanly");
}
