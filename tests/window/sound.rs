//! The game's sound, heard through a private PulseAudio server that comes and goes.

use std::{
    io::{BufReader, Read},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    desktop::{Desktop, ENTER, ESCAPE, Process, eventually},
    is_maze,
};

struct Server(TempDir);

impl Server {
    fn socket(&self) -> String {
        format!("{}/socket", self.0.path().display())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("HOME", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(Stdio::null());
        command
    }

    fn start(&self) -> Process {
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"]);
        server.args([
            "--realtime=no",
            "--high-priority=no",
            "--disable-shm",
            "-L",
            "module-null-sink",
        ]);
        server
            .arg("-L")
            .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", self.socket()));
        Process(server.spawn().expect("PulseAudio is installed"))
    }

    /// Listens for up to a second. None if the server does not answer.
    fn is_sounding(&self) -> Option<bool> {
        const SECOND: u64 = 44_100 * 4;
        let mut parec = self.command("parec");
        parec.args(["--device=null.monitor", "--latency-msec=50", "--server", &self.socket()]);
        let mut parec = Process(parec.stdout(Stdio::piped()).spawn().unwrap());
        let samples = BufReader::new(parec.0.stdout.take()?).take(SECOND);
        let mut bytes = samples.bytes().flatten().peekable();
        bytes.peek()?;
        Some(bytes.any(|byte| byte != 0))
    }

    fn hear(&self, what: &str) {
        eventually(what, || self.is_sounding().filter(|&is_sounding| is_sounding));
    }

    fn hear_silence(&self, what: &str) {
        eventually(what, || self.is_sounding().filter(|&is_sounding| !is_sounding));
    }

    fn launch(&self, arguments: &[&str]) -> Desktop {
        let variables = [("PULSE_SERVER", &*self.socket()), ("ALSA_CONFIG_PATH", "/dev/null")];
        Desktop::launch_with(arguments, &variables, |_, _| ())
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_pause_menu_is_silent_and_the_picker_has_music() {
    let server = Server(TempDir::new().unwrap());
    let _running = server.start();
    let desktop = server.launch(&["--mode", "car"]);
    server.hear("free drive");
    desktop.tap(ESCAPE);
    server.hear_silence("a silent pause");
    desktop.tap(ESCAPE);
    desktop.tap(ENTER);
    // By now free drive and the keys' own sounds have died away.
    thread::sleep(Duration::from_secs(2));
    server.hear("the picker's music");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_comes_with_a_server_that_starts_late_and_after_each_restart() {
    let server = Server(TempDir::new().unwrap());
    let desktop = server.launch(&["--mode", "maze", "--demo"]);
    desktop.see("the maze", is_maze);
    // Long enough for the first search for a device to have failed.
    thread::sleep(Duration::from_secs(1));
    for what in ["sound from a late server", "sound after a restart", "sound after another"] {
        let _running = server.start();
        server.hear(what);
    }
}
