//! The game's sound, heard through a private PulseAudio server that comes and goes.

use std::{
    io::{BufReader, Read},
    process::{Command, Stdio},
    thread,
};

use tempfile::TempDir;

use crate::{
    desktop::{Desktop, Process, eventually},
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

    fn hear(&self, what: &str) {
        const SECOND: u64 = 44_100 * 4;
        eventually(what, || {
            let mut parec = self.command("parec");
            parec.args(["--device=null.monitor", "--latency-msec=50", "--server", &self.socket()]);
            let mut parec = Process(parec.stdout(Stdio::piped()).spawn().unwrap());
            let samples = BufReader::new(parec.0.stdout.take()?).take(SECOND);
            samples.bytes().flatten().find(|&byte| byte != 0)
        });
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_comes_with_a_server_that_starts_late_and_after_each_restart() {
    let server = Server(TempDir::new().unwrap());
    let variables = [("PULSE_SERVER", &*server.socket()), ("ALSA_CONFIG_PATH", "/dev/null")];
    let desktop = Desktop::launch_with(&["--mode", "maze", "--demo"], &variables, |_, _| ());
    desktop.see("the maze", is_maze);
    // Long enough for the first search for a device to have failed.
    thread::sleep(std::time::Duration::from_secs(1));
    for what in ["sound from a late server", "sound after a restart", "sound after another"] {
        let _running = server.start();
        server.hear(what);
    }
}
