//! Frames in a stream of bytes: a length of two bytes, high byte first, and then the body.

use crate::error::LinkFault;

/// Appends a frame to the stream.
pub(crate) fn write(stream: &mut Vec<u8>, body: &[u8]) {
    let length = u16::try_from(body.len()).expect("every message is bounded");
    stream.extend(length.to_be_bytes());
    stream.extend(body);
}

/// Removes the first frame from the stream, once all of it is there. A frame over the limit
/// is refused by its length alone.
pub(crate) fn take(stream: &mut Vec<u8>, limit: usize) -> Result<Option<Vec<u8>>, LinkFault> {
    let Some((&length, rest)) = stream.split_first_chunk() else { return Ok(None) };
    let length = usize::from(u16::from_be_bytes(length));
    if length > limit {
        return Err(LinkFault::Oversized { size: length, most: limit });
    }
    let Some(body) = rest.get(..length).map(<[u8]>::to_vec) else { return Ok(None) };
    stream.drain(..size_of::<u16>() + length);
    Ok(Some(body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_survive_arriving_byte_by_byte() {
        let bodies = [vec![], vec![1], vec![7; 300]];
        let mut sent = Vec::new();
        for body in &bodies {
            write(&mut sent, body);
        }
        let mut stream = Vec::new();
        let arrive = |byte| {
            stream.push(byte);
            take(&mut stream, 300).unwrap()
        };
        assert_eq!(sent.into_iter().filter_map(arrive).collect::<Vec<_>>(), bodies);
    }

    #[test]
    fn a_long_frame_is_refused_before_its_body_comes() {
        assert_eq!(take(&mut vec![1, 45], 300), Err(LinkFault::Oversized { size: 301, most: 300 }));
    }
}
