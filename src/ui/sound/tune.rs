//! What each sound is made of, and the same as a WAV file.
//!
//! A tune is a few notes that may overlap. Each swells for a moment and dies away, so that none clicks.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Sound;

const SAMPLES_PER_SECOND: u32 = 22_050;
/// Of one note, as a share of the loudest that a file can hold.
const LOUDNESS: f32 = 0.12;
const SWELL_SECONDS: f32 = 0.006;
/// How closely a rumble follows the noise that it is made from. The less, the duller.
const RUMBLE_SHARPNESS: f32 = 0.15;

// Pitches, in hertz.
const C: f32 = 523.25;
const E: f32 = 659.26;
const G: f32 = 783.99;
const HIGH_C: f32 = 1046.5;

#[derive(Clone, Copy)]
struct Note {
    /// In seconds, as is its length.
    begins: f32,
    length: f32,
    voice: Voice,
}

#[derive(Clone, Copy)]
enum Voice {
    /// It glides from one pitch to the other.
    Tone(f32, f32),
    Rumble,
}

impl Sound {
    pub(super) fn wav(self) -> Vec<u8> {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.add_to(&mut samples);
        }
        wav(&samples)
    }

    fn notes(self) -> Vec<Note> {
        let note = |begins, length, voice| Note { begins, length, voice };
        let bell = |begins, length, pitch| note(begins, length, Voice::Tone(pitch, pitch));
        match self {
            Self::Boost => vec![note(0.0, 0.25, Voice::Tone(220.0, 880.0))],
            Self::Chime => vec![bell(0.0, 0.15, G), bell(0.08, 0.25, HIGH_C)],
            Self::Hit => {
                vec![note(0.0, 0.12, Voice::Tone(700.0, 200.0)), note(0.0, 0.08, Voice::Rumble)]
            }
            Self::Crash => {
                vec![note(0.0, 0.25, Voice::Tone(150.0, 60.0)), note(0.0, 0.35, Voice::Rumble)]
            }
            Self::Finish => vec![bell(0.0, 0.2, C), bell(0.09, 0.2, E), bell(0.18, 0.35, G)],
            Self::Fanfare => vec![
                bell(0.0, 0.2, C),
                bell(0.13, 0.2, E),
                bell(0.26, 0.2, G),
                bell(0.42, 0.8, HIGH_C),
                bell(0.42, 0.8, E),
            ],
        }
    }
}

impl Note {
    fn add_to(self, samples: &mut Vec<f32>) {
        let rate = SAMPLES_PER_SECOND as f32;
        let first = (self.begins * rate) as usize;
        let count = (self.length * rate) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        let mut noise = Pcg32::seed_from_u64(0);
        let mut rumble = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let seconds = index as f32 / rate;
            let share = seconds / self.length;
            let wave = match self.voice {
                Voice::Tone(from, to) => {
                    let mean_pitch = from + (to - from) * share / 2.0;
                    (TAU * mean_pitch * seconds).sin()
                }
                Voice::Rumble => {
                    rumble += (noise.random_range(-2.0..2.0_f32) - rumble) * RUMBLE_SHARPNESS;
                    rumble
                }
            };
            let strength = (seconds / SWELL_SECONDS).min(1.0) * (1.0 - share).powi(2);
            *sample += LOUDNESS * strength * wave;
        }
    }
}

/// One channel of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    const PLAIN_SAMPLES: u16 = 1;
    const CHANNELS: u16 = 1;
    const BYTES_PER_SAMPLE: u16 = 2;
    let format = [
        &PLAIN_SAMPLES.to_le_bytes()[..],
        &CHANNELS.to_le_bytes(),
        &SAMPLES_PER_SECOND.to_le_bytes(),
        &(SAMPLES_PER_SECOND * u32::from(BYTES_PER_SAMPLE)).to_le_bytes(),
        &BYTES_PER_SAMPLE.to_le_bytes(),
        &(8 * BYTES_PER_SAMPLE).to_le_bytes(),
    ];
    let levels = samples.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16);
    let data: Vec<u8> = levels.flat_map(i16::to_le_bytes).collect();
    let wave = [b"WAVE".to_vec(), chunk("fmt ", &format.concat()), chunk("data", &data)];
    chunk("RIFF", &wave.concat())
}

fn chunk(name: &str, content: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(content.len() as u32).to_le_bytes(), content].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_quiet_and_ends_in_silence() {
        use Sound::*;
        for sound in [Boost, Chime, Hit, Crash, Finish, Fanfare] {
            let file = sound.wav();
            let (header, data) = file.split_at(44);
            assert_eq!(header[40..], (data.len() as u32).to_le_bytes());
            let levels: Vec<i16> =
                data.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]).abs()).collect();
            let loudest = *levels.iter().max().unwrap();
            assert!((1000..i16::MAX / 3).contains(&loudest), "{sound:?}: {loudest}");
            assert!(levels.len() < 2 * SAMPLES_PER_SECOND as usize, "{sound:?}");
            assert_eq!(levels.last(), Some(&0), "{sound:?}");
        }
    }
}
