/// Why a call failed. The [`Reader`](crate::Reader) stays usable after any of these.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{0}")]
    BadArgument(String),
    #[error("{what} is too large: {found}, and the limit is {limit}")]
    TooLarge {
        what: &'static str,
        found: usize,
        limit: usize,
    },
    #[error("the text has no words")]
    EmptyText,
    #[error("the text does not look like English")]
    NotEnglish,
    /// The call needs these packs, and the source has none of that name.
    #[error("missing data packs: {}", .0.join(", "))]
    MissingPacks(Vec<String>),
    #[error("the {kind} pack cannot be used: {cause}")]
    BadPack { kind: &'static str, cause: String },
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn bad_argument(cause: impl Into<String>) -> Self {
        Self::BadArgument(cause.into())
    }

    /// Refuses a size past its limit.
    pub fn check_size(what: &'static str, found: usize, limit: usize) -> Result<()> {
        if found > limit {
            return Err(Self::TooLarge { what, found, limit });
        }
        Ok(())
    }

    /// A stable name for the kind of error, for programs to act on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadArgument(_) => "bad-argument",
            Self::TooLarge { .. } => "too-large",
            Self::EmptyText => "empty-text",
            Self::NotEnglish => "not-english",
            Self::MissingPacks(_) => "missing-packs",
            Self::BadPack { .. } => "bad-pack",
        }
    }
}
