// The same two proteins, MKTAYIAKQRQI and GGKAW, in each format.

export const UNIPROT = `ID   ONE_TEST                Reviewed;          12 AA.
AC   P00001;
DE   RecName: Full=First protein {ECO:0000305};
DE   AltName: Full=Other;
SQ   SEQUENCE   12 AA;  1450 MW;  0000000000000000 CRC64;
     MKTAYIAKQR QI
//
ID   TWO_TEST                Reviewed;           5 AA.
SQ   SEQUENCE   5 AA;  517 MW;  0000000000000000 CRC64;
     GGKAW
//
`;

export const GENPEPT = `LOCUS       ONE_TEST                  12 aa            linear   BCT 01-JAN-2020
DEFINITION  First
            protein
FEATURES             Location/Qualifiers
     source          1..12
ORIGIN      
        1 mktayiakqr qi
//

LOCUS       TWO_TEST                   5 aa            linear   BCT 01-JAN-2020
ORIGIN
        1 ggkaw
//
`;

export const PIR = `>P1;ONE_TEST
First protein
C;Species: none
 MKTAYIAKQR
 QI*

>F1;TWO_TEST
INSULIN
GG-KAW*
`;

export const CLUSTAL = `CLUSTAL O(1.2.4) multiple sequence alignment

ONE_TEST      MKTAYIAK	8
TWO_TEST      ---GG--K	3
                 .   *

ONE_TEST      QRQI	12
TWO_TEST      AW--	5
              
`;

export const STOCKHOLM = `# STOCKHOLM 1.0
#=GS ONE_TEST DE First protein
ONE_TEST  MKTAYIak
#=GR ONE_TEST SS HHHHHHHH
TWO_TEST  ---GGK..

ONE_TEST  QRQI
TWO_TEST  AW--
//
`;

export const PROSITE = `CC   A notice.
//
ID   KINASE_SITE; PATTERN.
AC   PS99991;
PA   K-x(2)-
PA   [YF].
//
ID   SOME_DOMAIN; MATRIX.
MA   /GENERAL_SPEC: ALPHABET='ABC'; LENGTH=3;
//
ID   NO_CYSTEINE; PATTERN.
PA   <{C}*>.
//
`;
